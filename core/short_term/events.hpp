#pragma once

#include <variant>
#include <vector>

#include "core/model/message.hpp"
#include "core/short_term/settings.hpp"
#include "core/short_term/summary/summary.hpp"

namespace memory_lab {

/// One event for a message and its reply, so that no journal holds half an exchange.
struct TurnsAdded {
  std::vector<Message> turns;
};

struct WindowConfigured {
  WindowSettings settings;
};

struct SessionStarted {};

/// Every way in which short-term memory changes.
using WindowEvent = std::variant<TurnsAdded, WindowConfigured, SessionStarted, SummaryAttempt>;

}  // namespace memory_lab
