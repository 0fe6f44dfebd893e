#include "core/long_term/curation/superseding.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/store/curation_index.hpp"

namespace memory_lab {
namespace {

/// Returns the other memories of the same owner and speaker, among those that `search` finds for
/// each assertion of this one.
std::vector<const Memory*> rivals_of(const CurationPass& pass, const Memory& memory, auto search) {
  std::set<MemoryId> seen{memory.id};
  std::vector<const Memory*> others;
  for (const Assertion& assertion : assertions_of(memory)) {
    for (const MemoryId id : search(assertion)) {
      const Memory* other = pass.store.find(id);
      if (same_owner(other->scope, memory.scope) && speaker_of(*other) == speaker_of(memory) &&
          seen.insert(id).second) {
        others.push_back(other);
      }
    }
  }
  return others;
}

std::vector<const Memory*> present_rivals(const CurationPass& pass, const Memory& memory) {
  return rivals_of(pass, memory, [&](const Assertion& said) {
    return pass.store.curation_index().present_rivals(memory, said);
  });
}

/// Returns the assertions of `loser` that `winner` replaces.
Assertions replaced_assertions(const Memory& loser, const Memory& winner) {
  if (loser.trusted() && !winner.trusted()) return {};
  const Assertions newer = assertions_of(winner);
  const Assertions all = assertions_of(loser);
  Assertions lost = all;
  std::erase_if(lost, [&](const Assertion& older) {
    if (!is_replaceable(older, loser)) return true;
    // Repeating an item is no reason to break up its list, if the rest would lose a word.
    if (is_among(older, newer) && may_lend_noun(older, all)) return true;
    return std::ranges::none_of(newer, [&](const Assertion& one) { return replaces(one, older); });
  });
  return lost;
}

/// Whatever else the loser said is still true, so it is stored as a new fact.
void keep_the_rest(CurationPass& pass, const Memory& loser, const Assertions& lost,
                   const Instant& time) {
  std::string rest = without_assertions(loser.text, lost);
  if (rest.empty() || pass.store.is_full()) return;
  Memory remainder = loser;
  remainder.text = std::move(rest);
  remainder.time = time;
  redescribe(remainder, loser);
  remainder.own_details().retired.reset();
  remainder.own_details().derived_from = {loser.id};
  pass.add(std::move(remainder));
}

void supersede(CurationPass& pass, const Memory& loser, const Memory& winner) {
  const Assertions lost = replaced_assertions(loser, winner);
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

/// Returns the retired memories that held at the time of this one, and the first to replace it
/// between then and `until`.
std::vector<const Memory*> past_rivals(const CurationPass& pass, const Memory& memory,
                                       const Instant& until) {
  const CurationIndex& index = pass.store.curation_index();
  const auto replaces_it = [&](const OrderedIndex::Entry& entry) {
    return !replaced_assertions(memory, *pass.store.find(entry.id)).empty();
  };
  return rivals_of(pass, memory, [&](const Assertion& said) {
    std::set<MemoryId> ids = index.earlier_rivals(memory, said);
    for (const OrderedIndex::Entries& later : index.later_rivals(memory, said, until)) {
      const auto first = std::ranges::find_if(later, replaces_it);
      if (first != later.end()) ids.insert(first->id);
    }
    return ids;
  });
}

/// A fact that arrives late takes its place in history: it ends the one before it, and is ended by
/// the one after.
void insert_into_history(CurationPass& pass, const Memory& incoming, const Memory* successor) {
  for (const Memory* other : past_rivals(pass, incoming, successor->time)) {
    if (other->time <= incoming.time) {
      supersede(pass, *other, incoming);
    } else if (other->time < successor->time && !replaced_assertions(incoming, *other).empty()) {
      successor = other;
    }
  }
  supersede(pass, incoming, *successor);
}

}  // namespace

void resolve_conflicts(CurationPass& pass, const Memory& incoming) {
  const Memory* successor = nullptr;
  for (const Memory* other : present_rivals(pass, incoming)) {
    const bool outranked = incoming.trusted() && !other->trusted();
    if (other->time <= incoming.time || outranked) {
      supersede(pass, *other, incoming);
    } else if (successor == nullptr && !replaced_assertions(incoming, *other).empty()) {
      successor = other;
    }
  }
  if (successor != nullptr) insert_into_history(pass, incoming, successor);
}

void supersede_conflicting(CurationPass& pass, const Memory& winner) {
  for (const Memory* other : present_rivals(pass, winner)) supersede(pass, *other, winner);
}

}  // namespace memory_lab
