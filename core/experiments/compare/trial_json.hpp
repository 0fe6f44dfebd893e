#pragma once

#include <array>
#include <string_view>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/experiments/compare/trial.hpp"

namespace memory_lab {

constexpr auto names_of(Approach /*approach*/) {
  return std::to_array<std::string_view>({"none", "full", "window", "recall", "given"});
}

void write_fields(JsonWriter& json, const Probe& probe);
void read_fields(JsonObject& fields, Probe& probe);

void read_fields(JsonObject& fields, Trial& trial);
void write_fields(JsonWriter& json, const TrialResult::Sent& sent);
void write_fields(JsonWriter& json, const TrialResult::Asked& asked);
void write_fields(JsonWriter& json, const TrialResult& result);

}  // namespace memory_lab
