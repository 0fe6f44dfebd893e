#pragma once

#include <array>
#include <string_view>

#include "core/agent/exchange/trace.hpp"
#include "core/base/json/writer.hpp"

namespace memory_lab {

constexpr auto names_of(PartKind /*kind*/) {
  return std::to_array<std::string_view>({"instructions", "memory", "turn", "message", "summary"});
}

void write_fields(JsonWriter& json, const PromptPart& part);
void write_fields(JsonWriter& json, const Citation& citation);
void write_fields(JsonWriter& json, const Trace& trace);

}  // namespace memory_lab
