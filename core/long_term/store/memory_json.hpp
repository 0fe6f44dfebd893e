#pragma once

#include <string>
#include <vector>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

std::vector<std::string> read_tags(JsonValue value);

void read_fields(JsonObject& fields, Scope& scope);

void write_fields(JsonWriter& json, const Retirement& retirement);
void read_fields(JsonObject& fields, Retirement& retirement);

void write_fields(JsonWriter& json, const Memory& memory);
void read_fields(JsonObject& fields, Memory& memory);
/// Reads what a caller may set besides the text, and leaves the rest as it is. Unless "trusted" is
/// given, the source decides whether the memory is trusted. The store checks the result.
void read_memory_options(JsonObject& fields, Memory& memory);

}  // namespace memory_lab
