#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// A running summary that a model wrote. The offline one is never stored: the turns decide it.
struct ModelSummary {
  std::string text;
  /// It stands for the turns before this place.
  std::size_t covers = 0;
  std::string model;
};

/// What came of asking a model to fold more turns into the summary.
struct SummaryAttempt {
  static constexpr std::string_view type = "summary";
  SummaryOutcome outcome = SummaryOutcome::written;
  /// Its text is empty unless it was written or clipped.
  ModelSummary summary;
};

}  // namespace memory_lab
