#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/store/contents.hpp"
#include "core/long_term/store/memory_json.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const KindLimits& limits);

/// Only the rules that are switched on.
void write_fields(JsonWriter& json, const StoreRules& rules);
void read_fields(JsonObject& fields, StoreRules& rules);

void read_fields(JsonObject& fields, Filter& filter);

void write_fields(JsonWriter& json, const Decision& decision);
void read_fields(JsonObject& fields, Decision& decision);

void write_fields(JsonWriter& json, const StoreContents& contents);
void read_fields(JsonObject& fields, StoreContents& contents);

}  // namespace memory_lab
