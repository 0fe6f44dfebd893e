#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

// A group of settings is read and written through its `fields_of`, so a new setting needs no code
// here. Reading changes only the settings that are given.

void write_fields(JsonWriter& json, const Settings& settings);
void read_fields(JsonObject& fields, Settings& settings);

/// Writes only the settings that differ from `before`. A named group, such as the plan, is whole.
void write_changes(JsonWriter& json, const Settings& settings, const Settings& before);

void write_fields(JsonWriter& json, const WindowSettings& settings);
void read_fields(JsonObject& fields, WindowSettings& settings);

void write_fields(JsonWriter& json, const AgentSettings& settings);
void read_fields(JsonObject& fields, AgentSettings& settings);

void write_fields(JsonWriter& json, const Weights& weights);
void write_fields(JsonWriter& json, const StoreSettings& settings);
void read_fields(JsonObject& fields, SearchSettings& settings);

}  // namespace memory_lab
