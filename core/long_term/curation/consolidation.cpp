#include "core/long_term/curation/consolidation.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/curation/caps.hpp"
#include "core/long_term/facts/habits.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// Returns up to `limit` live episodes that describe the same activity, oldest first.
std::vector<MemoryId> repeats_of(const CurationPass& pass, const Memory& episode,
                                 std::size_t limit) {
  const std::string habit = habit_in(episode.text);
  std::vector<MemoryId> repeats;
  if (habit.empty()) return repeats;
  for (const MemoryId id : pass.store.secondary_index().find(habit_key(episode))) {
    const Memory& other = *pass.store.find(id);
    if (same_owner(other.scope, episode.scope) && speaker_of(other) == speaker_of(episode) &&
        other.trusted() == episode.trusted() && pass.is_live(other) &&
        habit_in(other.text) == habit) {
      repeats.push_back(id);
    }
    if (repeats.size() == limit) break;
  }
  return repeats;
}

bool is_known(const CurationPass& pass, const Memory& fact) {
  const std::string habit = habit_in(fact.text);
  for (const Memory* other : pass.store.find_all(possible_copies_key(fact.scope.user_id))) {
    if (other->source == fact.source && same_owner(other->scope, fact.scope) &&
        other->speaker == fact.speaker && other->trusted() == fact.trusted() &&
        pass.is_live(*other) && habit_in(other->text) == habit) {
      return true;
    }
  }
  return false;
}

}  // namespace

void consolidate(CurationPass& pass, const Memory& episode) {
  const std::size_t enough = pass.store.rules().consolidate_after;
  if (enough == 0 || episode.kind != MemoryKind::episode || episode.speaker == "assistant") return;
  std::vector<MemoryId> repeats = repeats_of(pass, episode, enough);
  if (repeats.size() < enough || pass.store.is_full()) return;

  Memory fact{.text = "Again and again: " + without_times(episode.text),
              .kind = MemoryKind::fact,
              .time = episode.time,
              .scope = episode.scope,
              .speaker = episode.speaker,
              .source = "consolidation"};
  fact.own_details().trusted = episode.trusted();
  fact.own_details().derived_from = std::move(repeats);
  if (is_known(pass, fact)) return;
  enforce_cap(pass, pass.add(std::move(fact), Decision::Action::consolidated));
}

}  // namespace memory_lab
