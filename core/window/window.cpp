#include "core/window/window.hpp"

namespace memory_lab {
namespace {

/// Accounts for the turns after the last run, up to `to`.
void extend(Window& window, const History& history, std::size_t to, Reason reason) {
  std::vector<TurnRun>& runs = window.runs;
  const std::size_t from = runs.empty() ? 0 : runs.back().to;
  if (to <= from) return;
  if (runs.empty() || runs.back().reason != reason) {
    const bool kept = reason == Reason::fits || reason == Reason::system;
    runs.push_back({.from = from, .fate = kept ? Fate::kept : Fate::dropped, .reason = reason});
  }
  runs.back().to = to;
  runs.back().tokens += history.tokens(from, to);
}

Reason reason_within(const History& history, std::size_t place, std::size_t first) {
  if (history[place].message.role == Role::system) return Reason::system;
  return history.is_unpaired(place, first) ? Reason::unpaired : Reason::fits;
}

}  // namespace

std::vector<std::size_t> Window::kept() const {
  std::vector<std::size_t> places;
  for (const TurnRun& run : runs) {
    if (run.fate != Fate::kept) continue;
    for (std::size_t place = run.from; place < run.to; ++place) places.push_back(place);
  }
  return places;
}

Window window_from(const History& history, std::size_t first) {
  Window window;
  for (const std::size_t place : history.system_places()) {
    if (place >= first) break;
    extend(window, history, place, Reason::older);
    extend(window, history, place + 1, Reason::system);
  }
  if (first > 0) {
    extend(window, history, first - 1, Reason::older);
    extend(window, history, first, Reason::too_big);
  }
  for (std::size_t place = first; place < history.size(); ++place) {
    extend(window, history, place + 1, reason_within(history, place, first));
  }
  return window;
}

}  // namespace memory_lab
