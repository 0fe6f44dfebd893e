#include "core/language/superseding.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace memory_lab {
namespace {

/// Whether the statement leaves no room for other values in its slot.
bool takes_whole_slot(const Statement& statement) {
  return statement.is_believed() && statement.reach == Reach::whole_slot;
}

}  // namespace

KeyedStatement::KeyedStatement(Statement statement)
    : Statement(std::move(statement)),
      slot(slot_of(*this)),
      subject_key(comparable(subject)),
      attribute_key(comparable(attribute)),
      value_key(comparable(value)) {}

bool overrules(const Statement& newer, const Statement& older) {
  const bool stays_true = older.negated && older.reach == Reach::own_value;
  return takes_whole_slot(newer) && !stays_true && newer.confidence >= older.confidence;
}

bool supersedes(const Statement& newer, const Statement& older) {
  return newer.is_believed() && slot_of(newer) == slot_of(older) &&
         (comparable(newer.value) == comparable(older.value) || overrules(newer, older));
}

std::vector<bool> still_true(std::span<const KeyedStatement> statements) {
  std::vector<bool> holds(statements.size());
  std::unordered_set<std::string> values_seen;
  // For each slot, this is the most certain later statement that takes the whole of it.
  std::unordered_map<std::string, const Statement*> strongest;
  for (std::size_t index = statements.size(); index-- > 0;) {
    const KeyedStatement& statement = statements[index];
    const std::string value = statement.slot + '\n' + statement.value_key;
    const Statement*& rival = strongest[statement.slot];
    holds[index] = !values_seen.contains(value) && !(rival && overrules(*rival, statement));
    if (statement.is_believed()) values_seen.insert(value);
    if (takes_whole_slot(statement) && (!rival || statement.confidence > rival->confidence)) {
      rival = &statement;
    }
  }
  return holds;
}

}  // namespace memory_lab
