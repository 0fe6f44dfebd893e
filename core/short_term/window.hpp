#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model/message.hpp"
#include "core/short_term/history.hpp"
#include "core/short_term/summary/summary.hpp"

namespace memory_lab {

enum class Fate : std::uint8_t { kept, dropped, summarised };

enum class Reason : std::uint8_t {
  fits,
  /// System turns are never dropped.
  system,
  /// The first turn, counting back from the newest, for which there was no room.
  too_big,
  older,
  /// A tool call or result whose other half is not in the window.
  unpaired,
  /// The first turn, counting back from the newest, past the strategy's number of messages.
  too_many,
  /// Turns that scored as well or better took the room.
  low_score,
};

/// Neighbouring turns that met the same fate, so that a trace stays small in a long chat.
struct TurnRun {
  std::size_t from = 0;
  /// One past the last turn of the run.
  std::size_t to = 0;
  Tokens tokens = 0;
  Fate fate = Fate::kept;
  Reason reason = Reason::fits;
};

struct WindowTurn {
  Turn turn;
  /// Its place in the history. A summary has none.
  std::optional<std::size_t> place;
};

/// Which turns of a history go into the prompt, and why the others do not.
struct Window {
  /// Every turn is in exactly one run. Oldest first.
  std::vector<TurnRun> runs;
  /// What goes into the prompt, oldest first.
  std::vector<WindowTurn> turns;
  std::optional<SummaryReport> summary;

  /// Gives one reason for the turns after the last run, up to `to`, and keeps or drops them.
  void account(const History& history, std::size_t to, Reason reason);
  /// Puts summaries in the place of the dropped turns that the report covers.
  void stand_in(std::span<const WindowTurn> summaries, SummaryReport report);
};

/// The turns from `first` on, less unpaired tool calls and results, and every older system turn.
Window window_from(const History& history, std::size_t first,
                   Reason last_left_out = Reason::too_big);

}  // namespace memory_lab
