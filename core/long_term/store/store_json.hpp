#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/store/contents.hpp"
#include "core/long_term/store/decision.hpp"
#include "core/long_term/store/events.hpp"
#include "core/long_term/store/filter.hpp"
#include "core/long_term/store/memory_json.hpp"
#include "core/long_term/store/settings.hpp"

namespace memory_lab {

constexpr auto names_of(WritePolicy /*policy*/) {
  return std::to_array<std::string_view>({"manual", "selective", "all"});
}

constexpr auto names_of(SavePolicy /*policy*/) {
  return std::to_array<std::string_view>({"write-through", "write-back", "debounced"});
}

constexpr auto names_of(Status /*status*/) {
  return std::to_array<std::string_view>({"live", "retired", "all"});
}

constexpr auto names_of(Decision::Action /*action*/) {
  return std::to_array<std::string_view>(
      {"added", "duplicate", "superseded", "consolidated", "evicted"});
}

void write_fields(JsonWriter& json, const StoreSettings& settings);
void read_fields(JsonObject& fields, StoreSettings& settings);

void write_fields(JsonWriter& json, const KindLimits& limits);

/// Only the rules that are switched on.
void write_fields(JsonWriter& json, const StoreRules& rules);
void read_fields(JsonObject& fields, StoreRules& rules);

void read_fields(JsonObject& fields, Filter& filter);

void write_fields(JsonWriter& json, const Decision& decision);
void read_fields(JsonObject& fields, Decision& decision);

void write_fields(JsonWriter& json, const StoreContents& contents);
void read_fields(JsonObject& fields, StoreContents& contents);

void write_fields(JsonWriter& json, const StoreEvent& event);
/// Empty if the type is not one of this feature's.
std::optional<StoreEvent> read_store_event(std::string_view type, JsonObject& fields);

}  // namespace memory_lab
