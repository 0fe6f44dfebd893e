#pragma once

#include "core/agent/state/state.hpp"
#include "core/base/json/reader.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/base/json/writer.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Snapshot& snapshot);
void read_fields(JsonObject& fields, Snapshot& snapshot);

}  // namespace memory_lab
