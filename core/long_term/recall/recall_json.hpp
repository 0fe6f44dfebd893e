#pragma once

#include <array>
#include <string_view>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/recall/recall.hpp"
#include "core/long_term/recall/settings.hpp"

namespace memory_lab {

constexpr auto names_of(ReadPolicy /*policy*/) {
  return std::to_array<std::string_view>({"proactive", "session-start", "lazy", "profile"});
}

constexpr auto names_of(FoundBy /*way*/) {
  return std::to_array<std::string_view>(
      {"search", "attribute", "task", "profile", "session-start"});
}

void write_fields(JsonWriter& json, const Weights& weights);
void read_fields(JsonObject& fields, Weights& weights);

void write_fields(JsonWriter& json, const RecallSettings& settings);
void read_fields(JsonObject& fields, RecallSettings& settings);

/// The time stays as it is if none is given.
void read_fields(JsonObject& fields, RecallOptions& options);

void write_fields(JsonWriter& json, const ScorePart& part);
void write_fields(JsonWriter& json, const Hit& hit);
void write_fields(JsonWriter& json, const Recall& recall);

}  // namespace memory_lab
