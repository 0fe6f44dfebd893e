#pragma once

#include "core/agent/state/settings.hpp"
#include "core/agent/state/state.hpp"
#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const AgentSettings& settings);
void read_fields(JsonObject& fields, AgentSettings& settings);

/// One flat object, in which each feature has its own names.
void write_fields(JsonWriter& json, const Settings& settings);
void read_fields(JsonObject& fields, Settings& settings);

void write_fields(JsonWriter& json, const Snapshot& snapshot);
void read_fields(JsonObject& fields, Snapshot& snapshot);

}  // namespace memory_lab
