#include "core/long_term/curation/duplicates.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/language/relative_dates.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// "My deadline is next Friday" says something new each day on which it is said.
bool means_another_day(const Memory& old, const Memory& incoming) {
  return day_of(old.time) != day_of(incoming.time) && !relative_date_in(incoming.text).empty();
}

/// An untrusted memory cannot absorb a trusted one, and the two must expire at the same time.
bool can_absorb(const CurationPass& pass, const Memory& old, const Memory& incoming) {
  return old.scope == incoming.scope && old.kind == incoming.kind &&
         speaker_of(old) == speaker_of(incoming) && (old.trusted() || !incoming.trusted()) &&
         old.details().expires == incoming.details().expires && pass.is_live(old) &&
         !means_another_day(old, incoming);
}

bool has_same_text(const Memory& old, const Memory& incoming) {
  const Details& was = old.details();
  const Details& is = incoming.details();
  const bool same_fact =
      is.attribute.empty() ||
      (is.subject == was.subject && is.attribute == was.attribute && is.value == was.value);
  return same_fact && is.task == was.task && is.outcome == was.outcome &&
         normalized_text(old.text) == normalized_text(incoming.text);
}

/// Expired memories are never retired, so where there can be any, the search must pass them by.
std::vector<const Memory*> with_same_text(const CurationPass& pass, const Memory& memory) {
  const bool expires =
      memory.details().expires || pass.store.rules().expire_after_days.of(memory.kind) > 0;
  if (!expires) return pass.store.find_all(text_key(memory));
  std::vector<const Memory*> copies;
  for (const MemoryId id : pass.store.curation_index().expiring_copies(memory, pass.now())) {
    copies.push_back(pass.store.find(id));
  }
  return copies;
}

const Memory* find_same_text(const CurationPass& pass, const Memory& incoming) {
  // An episode duplicates only one with exactly the same time, and only if the caller stated that
  // time. Two calls within the same millisecond describe two events.
  const bool episode = incoming.kind == MemoryKind::episode;
  if (episode && incoming.time == pass.now()) return nullptr;
  for (const Memory* old : with_same_text(pass, incoming)) {
    if (can_absorb(pass, *old, incoming) && has_same_text(*old, incoming)) return old;
  }
  return nullptr;
}

/// "My home is Leeds" adds nothing to "I live in Leeds".
const Memory* find_same_fact(const CurationPass& pass, const Memory& incoming) {
  const Assertions said = assertions_of(incoming);
  if (said.size() != 1 || !said.front().is_believed() || !says_only(incoming.text, said.front()))
    return nullptr;
  for (const MemoryId id : pass.store.curation_index().present_rivals(incoming, said.front())) {
    const Memory* old = pass.store.find(id);
    if (can_absorb(pass, *old, incoming) && is_among(said.front(), assertions_of(*old))) {
      return old;
    }
  }
  return nullptr;
}

void merge(CurationPass& pass, const Memory& old, const Memory& incoming) {
  Merged merged{
      .id = old.id, .importance = std::max(old.importance, incoming.importance), .tags = old.tags};
  for (const std::string& tag : incoming.tags) {
    const bool is_new = std::ranges::find(merged.tags, tag) == merged.tags.end();
    if (is_new && merged.tags.size() < most_tags) merged.tags.push_back(tag);
  }
  if (merged.importance == old.importance && merged.tags.size() == old.tags.size()) return;
  pass.store.apply(std::move(merged), pass.time);
}

}  // namespace

bool merge_duplicate(CurationPass& pass, const Memory& incoming) {
  const Memory* old = find_same_text(pass, incoming);
  if (old == nullptr) old = find_same_fact(pass, incoming);
  if (old == nullptr) return false;
  if (old->trusted() == incoming.trusted()) merge(pass, *old, incoming);
  pass.decisions.push_back({.action = Decision::Action::duplicate, .id = old->id});
  return true;
}

void absorb_duplicates(CurationPass& pass, const Memory& stored) {
  for (const Memory* other : pass.store.find_all(text_key(stored))) {
    if (other == &stored || !can_absorb(pass, stored, *other) || !has_same_text(stored, *other)) {
      continue;
    }
    if (other->trusted() == stored.trusted()) merge(pass, stored, *other);
    pass.retire(other->id, {.time = pass.now(), .by = stored.id});
  }
}

}  // namespace memory_lab
