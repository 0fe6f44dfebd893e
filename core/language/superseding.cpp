#include "core/language/superseding.hpp"

#include <array>
#include <cstddef>
#include <unordered_set>
#include <utility>

#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {
namespace {

constexpr auto spellings = std::to_array<std::pair<Pattern, std::string_view>>({
    {"favorite|fav|fave", "favourite"},
    {"color", "colour"},
    {"mum|mom", "mother"},
    {"dad", "father"},
    {"movie", "film"},
    {"e-mail", "email"},
    {"last name|family name", "surname"},
});

/// One can be vegan and gluten-free, but not vegan and a meat eater.
bool is_about_meat(const Statement& diet) {
  const std::vector<Term> terms = terms_in(diet.value, diet.value);
  return contains(terms,
                  "vegetarian|vegan|veggie|pescatarian|pescetarian|flexitarian|omnivore|"
                  "carnivore|plant-based|meat");
}

/// A job, an employer and a place of work can all be true at once.
std::string_view facet_of_work(const Statement& work) {
  if (work.verb == "work in") return "in";
  const bool employer = work.verb == "work at" || work.verb == "work for" ||
                        work.noun == "employer" || work.noun == "workplace";
  return employer ? "at" : "as";
}

}  // namespace

std::string comparable(std::string_view text) {
  const std::vector<Term> terms = terms_in(text, text);
  std::string result;
  for (Terms rest = terms; !rest.empty();) {
    if (rest.size() > 1 && skip(rest, "a|an|the|my|your|to")) continue;
    std::string_view word = rest[0].folded;
    Terms after = rest.subspan(1);
    for (const auto& [variants, standard] : spellings) {
      if (Terms tried = rest; skip(tried, variants)) {
        word = standard;
        after = tried;
      }
    }
    if (!result.empty()) result += ' ';
    result += word;
    rest = after;
  }
  return result;
}

bool is_single_valued(const Statement& statement) {
  using namespace attributes;
  const std::string& attribute = statement.attribute;
  if (attribute == diet) return !statement.noun.empty() || is_about_meat(statement);
  return attribute != likes && attribute != dislikes && attribute != allergy &&
         attribute != description;
}

std::string slot_of(const Statement& statement) {
  const bool taste = statement.attribute == attributes::dislikes;
  std::string slot = comparable(statement.subject) + '\n';
  slot += comparable(taste ? attributes::likes : statement.attribute) + '\n';
  if (statement.attribute == attributes::work) slot += facet_of_work(statement);
  if (!is_single_valued(statement)) slot += comparable(statement.value);
  return slot;
}

bool overrules(const Statement& newer, const Statement& older) {
  return !newer.negated && !older.negated && (!newer.guessed || older.guessed);
}

bool supersedes(const Statement& newer, const Statement& older) {
  return slot_of(newer) == slot_of(older) &&
         (comparable(newer.value) == comparable(older.value) || overrules(newer, older));
}

KeyedStatement::KeyedStatement(Statement statement)
    : Statement(std::move(statement)),
      slot(slot_of(*this)),
      subject_key(comparable(subject)),
      attribute_key(comparable(attribute)),
      value_key(comparable(value)) {}

std::vector<bool> still_true(std::span<const KeyedStatement> statements) {
  std::vector<bool> holds(statements.size());
  std::unordered_set<std::string> values_seen;
  std::unordered_set<std::string> slots_guessed;
  std::unordered_set<std::string> slots_filled;
  for (std::size_t index = statements.size(); index-- > 0;) {
    const KeyedStatement& statement = statements[index];
    const std::string& slot = statement.slot;
    const bool repeated = !values_seen.insert(slot + '\n' + statement.value_key).second;
    const bool replaced =
        slots_filled.contains(slot) || (statement.guessed && slots_guessed.contains(slot));
    holds[index] = !repeated && (statement.negated || !replaced);
    if (!statement.negated) (statement.guessed ? slots_guessed : slots_filled).insert(slot);
  }
  return holds;
}

}  // namespace memory_lab
