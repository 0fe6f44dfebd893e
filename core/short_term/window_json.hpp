#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/conversation.hpp"
#include "core/short_term/events.hpp"
#include "core/short_term/history.hpp"
#include "core/short_term/settings.hpp"
#include "core/short_term/strategies/strategy.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

constexpr auto names_of(SummaryOutcome /*outcome*/) {
  return std::to_array<std::string_view>({"written", "clipped", "no-shorter", "failed"});
}

constexpr auto names_of(Fate /*fate*/) {
  return std::to_array<std::string_view>({"kept", "dropped", "summarised"});
}

constexpr auto names_of(Reason /*reason*/) {
  return std::to_array<std::string_view>(
      {"fits", "system", "too-big", "older", "unpaired", "too-many", "low-score"});
}

void write_fields(JsonWriter& json, const ContextPlan& plan);
void read_fields(JsonObject& fields, ContextPlan& plan);

void write_fields(JsonWriter& json, const WindowSettings& settings);
void read_fields(JsonObject& fields, WindowSettings& settings);

void write_fields(JsonWriter& json, const Turn& turn);
void write_fields(JsonWriter& json, const TurnRun& run);
void write_fields(JsonWriter& json, const WindowTurn& turn);

void write_fields(JsonWriter& json, const ModelSummary& summary);
void read_fields(JsonObject& fields, ModelSummary& summary);
void write_fields(JsonWriter& json, const SummaryReport& report);

void write_fields(JsonWriter& json, const Conversation& conversation);
void read_fields(JsonObject& fields, Conversation& conversation);

void write_fields(JsonWriter& json, const WindowEvent& event);
/// Empty if the type is not one of this feature's.
std::optional<WindowEvent> read_window_event(std::string_view type, JsonObject& fields);

}  // namespace memory_lab
