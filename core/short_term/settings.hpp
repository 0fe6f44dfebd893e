#pragma once

#include <cstddef>
#include <cstdint>

#include "core/model/message.hpp"
#include "core/short_term/context_plan.hpp"

namespace memory_lab {

/// A place in the list `strategies`, which starts with the default.
enum class Strategy : std::uint8_t { drop_oldest };

struct WindowSettings {
  /// Covers the history alone: not the system prompt, nor the new message.
  Tokens token_budget = 120;
  Strategy strategy = Strategy::drop_oldest;
  /// For `sliding`.
  std::size_t max_messages = 20;
  ContextPlan plan;

  bool operator==(const WindowSettings&) const = default;
};

void check_settings(const WindowSettings& settings);

}  // namespace memory_lab
