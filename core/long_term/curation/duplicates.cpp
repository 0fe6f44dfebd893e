#include "core/long_term/curation/duplicates.hpp"

#include <algorithm>
#include <utility>

#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// A doubtful copy cannot stand in for the user's own word, nor one that ends for one that lasts.
bool can_stand_for(const CurationPass& pass, const Memory& old, const Memory& newcomer) {
  return old.scope == newcomer.scope && old.kind == newcomer.kind &&
         speaker_of(old) == speaker_of(newcomer) && (old.trusted() || !newcomer.trusted()) &&
         old.details().expires == newcomer.details().expires && pass.is_live(old);
}

bool has_same_text(const Memory& old, const Memory& newcomer) {
  const Details& was = old.details();
  const Details& is = newcomer.details();
  const bool same_fact =
      is.attribute.empty() ||
      (is.subject == was.subject && is.attribute == was.attribute && is.value == was.value);
  return same_fact && is.task == was.task && is.outcome == was.outcome &&
         plain_form(old.text) == plain_form(newcomer.text);
}

const Memory* find_same_text(const CurationPass& pass, const Memory& newcomer, Key key) {
  // An episode is a duplicate only of one at the very same time, and only if that time was stated:
  // two calls within a millisecond tell of two events.
  const bool episode = newcomer.kind == MemoryKind::episode;
  if (episode && newcomer.time == pass.store.rules().clock(pass.time)) return nullptr;
  for (const MemoryId id : pass.store.texts().find(key)) {
    const Memory* old = pass.store.find(id);
    if (can_stand_for(pass, *old, newcomer) && has_same_text(*old, newcomer)) return old;
  }
  return nullptr;
}

/// "My home is Leeds" adds nothing to "I live in Leeds".
const Memory* find_same_fact(const CurationPass& pass, const Memory& newcomer) {
  const Assertions said = assertions_of(newcomer);
  if (said.size() != 1 || !says_only(newcomer.text, said.front())) return nullptr;
  const Key key = slot_key(newcomer.scope, said.front().slot, Status::live);
  for (const Memory* old : pass.store.filed_under(key)) {
    if (can_stand_for(pass, *old, newcomer) && is_among(said.front(), assertions_of(*old))) {
      return old;
    }
  }
  return nullptr;
}

void merge(CurationPass& pass, const Memory& old, const Memory& newcomer) {
  Merged merged{
      .id = old.id, .importance = std::max(old.importance, newcomer.importance), .tags = old.tags};
  for (const std::string& tag : newcomer.tags) {
    const bool is_new = std::ranges::find(merged.tags, tag) == merged.tags.end();
    if (is_new && merged.tags.size() < most_tags) merged.tags.push_back(tag);
  }
  if (merged.importance == old.importance && merged.tags.size() == old.tags.size()) return;
  pass.store.apply(std::move(merged), pass.time);
}

}  // namespace

bool merge_duplicate(CurationPass& pass, const Memory& newcomer, Key key) {
  const Memory* old = find_same_text(pass, newcomer, key);
  if (old == nullptr) old = find_same_fact(pass, newcomer);
  if (old == nullptr) return false;
  if (old->trusted() == newcomer.trusted()) merge(pass, *old, newcomer);
  pass.decisions.push_back({.action = Decision::Action::duplicate, .id = old->id});
  return true;
}

}  // namespace memory_lab
