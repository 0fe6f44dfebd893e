#pragma once

#include <cstddef>

#include "core/short_term/history.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

/// The newest stretch of a history.
struct Recent {
  std::size_t first = 0;
  /// Without the system turns, which are paid for before anything else.
  Tokens tokens = 0;
  /// Why the turn before `first` is not part of it.
  Reason limit = Reason::too_big;
};

/// The tokens that spoken turns and summaries may take while the window stays under the budget.
Tokens room_under(const History& history, Tokens budget);

/// Up to `count` of the newest spoken turns that fit the room.
Recent recent_turns(const History& history, std::size_t count, Tokens room);

}  // namespace memory_lab
