#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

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
