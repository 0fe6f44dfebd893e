#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/model/message.hpp"
#include "core/window/history.hpp"

namespace memory_lab {

enum class Fate : std::uint8_t { kept, dropped };

enum class Reason : std::uint8_t {
  fits,
  /// System turns are never dropped.
  system,
  /// The first turn, counting back from the newest, for which there was no room.
  too_big,
  older,
  /// A tool call or result whose other half is not in the window.
  unpaired,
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

/// Which turns of a history go into the prompt, and why the others do not.
struct Window {
  /// Every turn is in exactly one run. Oldest first.
  std::vector<TurnRun> runs;

  /// The places of the turns that go into the prompt, oldest first.
  [[nodiscard]] std::vector<std::size_t> kept() const;
};

/// The turns from `first` on, less unpaired tool calls and results, and every older system turn.
Window window_from(const History& history, std::size_t first);

}  // namespace memory_lab
