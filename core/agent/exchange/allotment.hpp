#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/agent/state/settings.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/recall/recall.hpp"
#include "core/short_term/history.hpp"

namespace memory_lab {

/// What each part of one prompt was given. The shares add up to the context window.
struct PlanReport {
  Tokens context_window = 0;
  Tokens system = 0;
  Tokens tools = 0;
  Tokens memories = 0;
  Tokens message = 0;
  Tokens reply = 0;
  Tokens history = 0;
  /// Recalled, but ranked too low for the room.
  std::vector<MemoryId> dropped;
};

/// What may go into a prompt. Without a plan, all that was asked for.
struct Allotment {
  WindowSettings window;
  std::vector<Hit> hits;
  std::optional<PlanReport> report;
};

/// Shares out the context window. Refuses, in words, a prompt that cannot fit whatever is dropped.
Allotment allot(const Settings& settings, const History& history, const std::string& message,
                std::vector<Hit> hits);

void write_fields(JsonWriter& json, const PlanReport& report);

}  // namespace memory_lab
