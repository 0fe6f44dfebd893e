#pragma once

#include "core/agent/journal/events.hpp"
#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Note& note);
void read_fields(JsonObject& fields, Note& note);

void write_fields(JsonWriter& json, const Event& event);
void read_fields(JsonObject& fields, Event& event);

}  // namespace memory_lab
