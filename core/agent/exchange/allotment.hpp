#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json/writer.hpp"
#include "core/long_term/recall/recall.hpp"
#include "core/short_term/history.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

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
