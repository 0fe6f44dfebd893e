#include "core/short_term/window.hpp"

#include <algorithm>
#include <utility>

namespace memory_lab {

void extend_window(Window& window, const History& history, std::size_t to, Reason reason) {
  std::vector<TurnRun>& runs = window.runs;
  const std::size_t from = runs.empty() ? 0 : runs.back().to;
  if (to <= from) return;
  const bool kept = reason == Reason::fits || reason == Reason::system;
  if (runs.empty() || runs.back().reason != reason) {
    runs.push_back({.from = from, .fate = kept ? Fate::kept : Fate::dropped, .reason = reason});
  }
  runs.back().to = to;
  runs.back().tokens += history.tokens(from, to);
  if (!kept) return;
  for (std::size_t place = from; place < to; ++place) {
    window.turns.push_back({history[place], place});
  }
}

void insert_summary(Window& window, std::span<const WindowTurn> summaries, SummaryReport report) {
  for (TurnRun& run : window.runs) {
    if (run.fate == Fate::dropped && run.to <= report.covers) run.fate = Fate::summarised;
  }
  const auto newer = std::ranges::find_if(
      window.turns, [&](const WindowTurn& turn) { return turn.place >= report.covers; });
  window.turns.insert(newer, summaries.begin(), summaries.end());
  window.summary = std::move(report);
}

Window window_from(const History& history, std::size_t first, Reason last_left_out) {
  Window window;
  for (const std::size_t place : history.system_places()) {
    if (place >= first) break;
    extend_window(window, history, place, Reason::older);
    extend_window(window, history, place + 1, Reason::system);
  }
  if (first > 0) {
    extend_window(window, history, first - 1, Reason::older);
    extend_window(window, history, first, last_left_out);
  }
  for (std::size_t place = first; place < history.size(); ++place) {
    const bool is_system = history[place].message.role == Role::system;
    const Reason spoken = history.is_unpaired(place, first) ? Reason::unpaired : Reason::fits;
    extend_window(window, history, place + 1, is_system ? Reason::system : spoken);
  }
  return window;
}

}  // namespace memory_lab
