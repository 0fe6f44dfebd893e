#pragma once

#include "core/short_term/cue_index.hpp"
#include "core/short_term/history.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// The last few turns, and then those that hold the most cues, as far as they fit the budget.
Window most_important_turns(const History& history, const CueIndex& index, Tokens budget);

}  // namespace memory_lab
