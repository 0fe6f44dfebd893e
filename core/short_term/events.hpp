#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "core/short_term/summary/summary.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// One event for a message and its reply, so that no journal holds half an exchange.
struct TurnsAdded {
  static constexpr std::string_view type = "turns";
  std::vector<Message> turns;
};

struct WindowConfigured {
  static constexpr std::string_view type = "window-settings";
  WindowSettings settings;
};

struct SessionStarted {
  static constexpr std::string_view type = "new-session";
};

/// Every way in which short-term memory changes.
using WindowEvent = std::variant<TurnsAdded, WindowConfigured, SessionStarted, SummaryAttempt>;

}  // namespace memory_lab
