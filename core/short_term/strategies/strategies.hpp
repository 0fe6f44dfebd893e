#pragma once

#include <optional>

#include "core/short_term/summary/summary.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

class ShortTermMemory;

/// What a strategy works from. The system turns alone always fit the settings' budget.
struct StrategyInput {
  const ShortTermMemory& memory;
  const WindowSettings& settings;
  /// The last summary that a model wrote.
  const std::optional<ModelSummary>& written;
};

/// The window that the settings' strategy chooses. It stays strictly under the budget.
Window apply_strategy(const StrategyInput& input);

}  // namespace memory_lab
