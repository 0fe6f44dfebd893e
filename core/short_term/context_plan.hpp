#pragma once

#include <optional>

#include "core/model/message.hpp"

namespace memory_lab {

/// How a model's whole context window is shared out. The history gets what is left.
struct ContextPlan {
  /// 0 means no plan.
  Tokens context_window = 0;
  /// The most that the instructions, and the recalled memories, may take.
  Tokens system = 2000;
  Tokens memories = 2000;
  /// Set aside. Unless they are given, they shrink in proportion for a window under 32,000.
  std::optional<Tokens> tools;
  std::optional<Tokens> reply;

  bool operator==(const ContextPlan&) const = default;
};

}  // namespace memory_lab
