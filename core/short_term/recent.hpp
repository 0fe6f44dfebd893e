#pragma once

#include <cstddef>

#include "core/short_term/history.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

/// The newest turns of a history, from `first` to the end.
struct Recent {
  std::size_t first = 0;
  /// Their tokens, without those of system turns, which are taken from the budget first.
  Tokens tokens = 0;
  /// Why the turn before `first` is not part of it.
  Reason limit = Reason::too_big;
};

/// Returns the tokens that are left for other turns and summaries after the system turns. One token
/// is held back, because a window must stay strictly under its budget.
Tokens room_under(const History& history, Tokens budget);

/// Returns up to `count` of the newest turns that fit in `room`. System turns are not counted.
Recent recent_turns(const History& history, std::size_t count, Tokens room);

}  // namespace memory_lab
