#include "core/long_term/curation/consolidation.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/curation/caps.hpp"
#include "core/long_term/facts/habits.hpp"
#include "core/long_term/store/curation_index.hpp"

namespace memory_lab {
namespace {

OrderedIndex::Entries with_same_habit(const CurationPass& pass, const Memory& memory) {
  return pass.store.curation_index().with_same_habit(memory, pass.now());
}

bool have_same_habit(const Memory& one, const Memory& other) {
  return same_owner(one.scope, other.scope) && speaker_of(one) == speaker_of(other) &&
         one.trusted() == other.trusted() && habit_in(one.text) == habit_in(other.text);
}

/// Returns the first `limit` live episodes that were stored about the same activity.
std::vector<MemoryId> repeats_of(const CurationPass& pass, const Memory& episode,
                                 std::size_t limit) {
  std::vector<MemoryId> repeats;
  for (const OrderedIndex::Entry& entry : with_same_habit(pass, episode)) {
    const bool is_late = repeats.size() == limit && entry.id > repeats.back();
    if (is_late) continue;
    if (repeats.size() == limit) repeats.pop_back();
    repeats.insert(std::ranges::lower_bound(repeats, entry.id), entry.id);
  }
  std::erase_if(repeats,
                [&](MemoryId id) { return !have_same_habit(*pass.store.find(id), episode); });
  return repeats;
}

bool is_known(const CurationPass& pass, const Memory& fact) {
  return std::ranges::any_of(with_same_habit(pass, fact), [&](const OrderedIndex::Entry& entry) {
    const Memory& other = *pass.store.find(entry.id);
    return other.speaker == fact.speaker && have_same_habit(other, fact);
  });
}

}  // namespace

void consolidate(CurationPass& pass, const Memory& episode) {
  const std::size_t enough = pass.store.rules().consolidate_after;
  if (enough == 0 || episode.kind != MemoryKind::episode || episode.speaker == "assistant") return;
  if (habit_in(episode.text).empty() || pass.store.is_full()) return;

  Memory fact{.text = "Again and again: " + without_times(episode.text),
              .kind = MemoryKind::fact,
              .time = episode.time,
              .scope = episode.scope,
              .speaker = episode.speaker,
              .source = std::string(consolidation_source)};
  fact.own_details().trusted = episode.trusted();
  if (is_known(pass, fact)) return;

  fact.own_details().derived_from = repeats_of(pass, episode, enough);
  if (fact.details().derived_from.size() < enough) return;
  enforce_cap(pass, pass.add(std::move(fact), Decision::Action::consolidated));
}

}  // namespace memory_lab
