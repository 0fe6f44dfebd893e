#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "core/agent/journal/journal.hpp"
#include "core/agent/state/state.hpp"

namespace memory_lab {

/// JSON Lines: a header with the starting state, then one event a line.
std::string save_journal(const Journal& journal);

/// The lines of the events from `offset` on, ready to be appended to earlier text.
std::string save_events(const Journal& journal, std::size_t offset);

/// A journal, and the state that it ends in.
struct Replay {
  Journal journal;
  State state;
};

/// Reads and replays the whole text, or throws an Error that names the line at fault.
Replay load_journal(std::string_view text);

/// Reads lines that carry on from `journal`, which ends in `state`. `apply` must add each event to
/// both of them, because the next line is checked against them.
void read_events(std::string_view text, const Journal& journal, const State& state,
                 const std::function<void(Event)>& apply);

}  // namespace memory_lab
