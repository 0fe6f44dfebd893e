#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/message.hpp"

namespace memory_lab {

/// A running summary that a model wrote. The offline one is never stored: the turns decide it.
struct ModelSummary {
  std::string text;
  /// It stands for the turns before this place.
  std::size_t covers = 0;
  std::string model;
};

enum class SummaryOutcome : std::uint8_t {
  written,
  /// It was too long for its room, and its end was cut off.
  clipped,
  /// It was too long and no shorter than what it stood for, so the oldest turns were dropped.
  no_shorter,
  /// The model gave nothing, so the offline summariser stood in.
  failed,
};

/// What came of asking a model to fold more turns into the summary.
struct SummaryAttempt {
  SummaryOutcome outcome = SummaryOutcome::written;
  /// Its text is empty unless it was written or clipped.
  ModelSummary summary;
};

/// How the summary in a window was made.
struct SummaryReport {
  /// The turns before this place are summarised.
  std::size_t covers = 0;
  /// The most tokens that the summary could have taken.
  Tokens room = 0;
  /// The most characters that a model may write.
  std::size_t room_for_model = 0;
  /// The turns of which it quotes a sentence.
  std::vector<std::size_t> quoted;
  /// Empty if the offline summariser wrote all of it.
  std::string model;
  /// Only if a model was asked in this exchange.
  std::optional<SummaryOutcome> outcome;
};

}  // namespace memory_lab
