#include "core/long_term/curation/superseding.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// The other memories of the same owner and speaker that share a slot with this one.
std::vector<const Memory*> rivals_of(const CurationPass& pass, const Memory& memory,
                                     Status status) {
  std::set<MemoryId> seen;
  std::vector<const Memory*> rivals;
  for (const Assertion& assertion : assertions_of(memory)) {
    const Key key = slot_key(memory.scope, assertion.slot, status);
    for (const Memory* rival : pass.store.filed_under(key)) {
      if (rival != &memory && same_owner(rival->scope, memory.scope) &&
          speaker_of(*rival) == speaker_of(memory) && seen.insert(rival->id).second) {
        rivals.push_back(rival);
      }
    }
  }
  return rivals;
}

/// The assertions of `loser` whose place `winner` takes.
Assertions overtaken(const Memory& loser, const Memory& winner) {
  if (loser.trusted() && !winner.trusted()) return {};
  const Assertions newer = assertions_of(winner);
  Assertions lost = assertions_of(loser);
  std::erase_if(lost, [&](const Assertion& older) {
    return std::ranges::none_of(newer, [&](const Assertion& one) { return replaces(one, older); });
  });
  return lost;
}

/// What else the loser said is still true, so it lives on as a fact of its own.
void keep_the_rest(CurationPass& pass, const Memory& loser, const Assertions& lost,
                   const Instant& time) {
  std::string rest = without(loser.text, lost);
  if (rest.empty() || pass.store.is_full()) return;
  Memory heir = loser;
  heir.text = std::move(rest);
  heir.time = time;
  redescribe(heir, loser);
  heir.own_details().retired.reset();
  heir.own_details().derived_from = {loser.id};
  pass.add(std::move(heir));
}

void supersede(CurationPass& pass, const Memory& loser, const Memory& winner) {
  const Assertions lost = overtaken(loser, winner);
  if (lost.empty()) return;
  const bool was_live = pass.is_live(loser);
  const Instant& time = std::max(loser.time, winner.time);
  // A memory that had already ended by then keeps the end that it had.
  const auto ended = pass.store.rules().retirement(loser, time);
  if (ended && ended->time <= time) {
    if (!loser.retired()) pass.retire(loser.id, *ended);
    return;
  }
  pass.retire(loser.id, {.time = time, .by = winner.id});
  if (was_live) keep_the_rest(pass, loser, lost, time);
}

/// A fact that arrives late takes its place in history: it ends the one before it, and is ended by
/// the one after.
void file_in_the_past(CurationPass& pass, const Memory& newcomer, const Memory* successor) {
  for (const Memory* rival : rivals_of(pass, newcomer, Status::retired)) {
    if (rival->time <= newcomer.time) {
      supersede(pass, *rival, newcomer);
    } else if (rival->time < successor->time && !overtaken(newcomer, *rival).empty()) {
      successor = rival;
    }
  }
  supersede(pass, newcomer, *successor);
}

}  // namespace

void settle_conflicts(CurationPass& pass, const Memory& newcomer) {
  const Memory* successor = nullptr;
  for (const Memory* rival : rivals_of(pass, newcomer, Status::live)) {
    const bool outranked = newcomer.trusted() && !rival->trusted();
    if (rival->time <= newcomer.time || outranked) {
      supersede(pass, *rival, newcomer);
    } else if (successor == nullptr && !overtaken(newcomer, *rival).empty()) {
      successor = rival;
    }
  }
  if (successor != nullptr) file_in_the_past(pass, newcomer, successor);
}

void supersede_rivals(CurationPass& pass, const Memory& winner) {
  for (const Memory* rival : rivals_of(pass, winner, Status::live)) supersede(pass, *rival, winner);
}

}  // namespace memory_lab
