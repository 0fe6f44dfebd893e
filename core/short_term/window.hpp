#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/short_term/history.hpp"
#include "core/short_term/summary/summary.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// Keeps or drops the turns from the end of the window's last run up to `to`, all for one reason.
void extend_window(Window& window, const History& history, std::size_t to, Reason reason);

/// Puts summaries in the place of the dropped turns that the report covers.
void insert_summary(Window& window, std::span<const WindowTurn> summaries, SummaryReport report);

/// The turns from `first` on, less unpaired tool calls and results, and every older system turn.
Window window_from(const History& history, std::size_t first,
                   Reason last_left_out = Reason::too_big);

}  // namespace memory_lab
