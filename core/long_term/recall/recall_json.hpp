#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/recall/recall.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// The time stays as it is if none is given.
void read_fields(JsonObject& fields, RecallOptions& options);

void write_fields(JsonWriter& json, const ScorePart& part);
void write_fields(JsonWriter& json, const Hit& hit);
void write_fields(JsonWriter& json, const Recall& recall);

}  // namespace memory_lab
