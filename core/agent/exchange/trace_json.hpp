#pragma once

#include "core/base/json/writer.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const PromptPart& part);
void write_fields(JsonWriter& json, const Citation& citation);
void write_fields(JsonWriter& json, const Trace& trace);

}  // namespace memory_lab
