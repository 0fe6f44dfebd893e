#pragma once

#include <cstdint>

#include "core/model/message.hpp"

namespace memory_lab {

enum class Strategy : std::uint8_t { drop_oldest };

struct WindowSettings {
  /// Covers the history alone: not the system prompt, nor the new message.
  Tokens token_budget = 120;
  Strategy strategy = Strategy::drop_oldest;

  bool operator==(const WindowSettings&) const = default;
};

void check_settings(const WindowSettings& settings);

}  // namespace memory_lab
