#include "core/long_term/curation/copy_candidates.hpp"

#include <algorithm>
#include <vector>

#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

constexpr Key reading_stems = 1;
constexpr Key reading_assertions = 2;

Key stem_key(const Scope& owner, const std::string& stem) { return owner_key(owner, "stem", stem); }

}  // namespace

CopyCandidates::Ids CopyCandidates::with_stems(const Stems& stems, const Scope& owner) {
  Ids ids;
  if (stems.empty()) {
    for (const Memory* copy : store_.find_all(possible_copies_key(owner.user_id))) {
      ids.insert(copy->id);
    }
    return ids;
  }
  const std::string& rarest = *std::ranges::min_element(
      stems, {}, [&](const std::string& stem) { return store_.index().count_with_term(stem); });
  read_memories_with(rarest);

  std::vector<Key> keys;
  for (const std::string& stem : stems) keys.push_back(stem_key(owner, stem));
  for (const OrderedIndex::Entry& entry : found_.range(stem_key(owner, rarest), 0, 0)) {
    const auto has = [&](Key key) { return found_.contains({.key = key, .id = entry.id}); };
    if (std::ranges::all_of(keys, has)) ids.insert(entry.id);
  }
  return ids;
}

CopyCandidates::Ids CopyCandidates::saying(const Proposition& said, const Scope& owner) {
  Ids ids = with_stems(said.stems, owner);
  if (!said.assertion) return ids;

  // The same assertion in other words has at least the same value.
  if (!said.value.empty()) read_holders_of(said.value, owner);
  found_.collect(ids, value_key(owner, *said.assertion));
  // A fact's value need not be in its text.
  for (const MemoryId id : store_.curation_index().stating(owner, *said.assertion)) {
    if (store_.find(id)->details().value == said.assertion->value) ids.insert(id);
  }
  return ids;
}

CopyCandidates::Ids CopyCandidates::replies_with_value(const Proposition& said,
                                                       const Scope& owner) {
  Ids ids;
  found_.collect(ids, read_holders_of(said.value, owner));
  return ids;
}

bool CopyCandidates::is_first(Key task, MemoryId id) {
  if (done_.contains({.key = task, .id = id})) return false;
  done_.insert({.key = task, .id = id});
  return true;
}

void CopyCandidates::read_memories_with(const std::string& stem) {
  if (!is_first(stem_key({}, stem))) return;
  Ids ids = store_.index().with_rarest_term({stem});
  for (const MemoryId id : store_.curation_index().with_outcome(stem)) ids.insert(id);
  for (const MemoryId id : ids) {
    const Memory& memory = *store_.find(id);
    const bool is_wanted = !deleted_.contains(id) && users_.contains(memory.scope.user_id);
    if (!is_wanted || !is_first(reading_stems, id)) continue;
    for (const std::string& own : stems_in(memory.text + ' ' + memory.details().outcome)) {
      found_.insert({.key = stem_key(memory.scope, own), .id = id});
    }
  }
}

Key CopyCandidates::read_holders_of(const Stems& value, const Scope& owner) {
  std::string words;
  for (const std::string& stem : value) words += stem + ' ';
  const Key replies = owner_key(owner, "replies", words);
  if (!is_first(replies)) return replies;

  for (const MemoryId id : with_stems(value, owner)) {
    const Memory& memory = *store_.find(id);
    if (is_reply(memory)) found_.insert({.key = replies, .id = id});
    if (!is_first(reading_assertions, id)) continue;
    for (const Assertion& assertion : all_assertions_of(memory)) {
      found_.insert({.key = value_key(owner, assertion), .id = id});
    }
  }
  return replies;
}

}  // namespace memory_lab
