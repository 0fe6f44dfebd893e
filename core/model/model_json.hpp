#pragma once

#include <array>
#include <string_view>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/model/message.hpp"
#include "core/model/request.hpp"

namespace memory_lab {

constexpr auto names_of(Role /*role*/) {
  return std::to_array<std::string_view>({"system", "user", "assistant", "tool"});
}

constexpr auto names_of(Purpose /*purpose*/) {
  return std::to_array<std::string_view>({"reply", "summary", "extraction"});
}

void write_fields(JsonWriter& json, const ToolCall& call);
void read_fields(JsonObject& fields, ToolCall& call);

void write_fields(JsonWriter& json, const Message& message);
void read_fields(JsonObject& fields, Message& message);

void write_fields(JsonWriter& json, const ToolResult& result);
void read_fields(JsonObject& fields, ToolResult& result);

void write_fields(JsonWriter& json, const ToolRound& round);
void read_fields(JsonObject& fields, ToolRound& round);

void write_fields(JsonWriter& json, const ModelRequest& request);
void read_fields(JsonObject& fields, ModelRequest& request);

void write_fields(JsonWriter& json, const Usage& usage);
void read_fields(JsonObject& fields, Usage& usage);

void read_fields(JsonObject& fields, ModelReply& reply);

}  // namespace memory_lab
