#include "core/model/model_json.hpp"

#include "core/files/files_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const ToolCall& call) {
  json.field("id", call.id);
  json.field("name", call.name);
  json.field("arguments", call.arguments);
}

void read_fields(JsonObject& fields, ToolCall& call) {
  call.id = fields.get("id").text();
  call.name = fields.get("name").text();
  call.arguments = fields.get("arguments").text();
}

void write_fields(JsonWriter& json, const Message& message) {
  json.field("role", message.role);
  json.field("content", message.content);
  json.field_unless_empty("toolCalls", message.tool_calls);
  json.field_unless_empty("toolCallId", message.tool_call_id);
}

void read_fields(JsonObject& fields, Message& message) {
  message.role = fields.get("role").choice<Role>();
  message.content = fields.get("content").text();
  if (const auto calls = fields.find("toolCalls")) message.tool_calls = calls->list_of<ToolCall>();
  if (const auto id = fields.find("toolCallId")) message.tool_call_id = id->text();
  fields.check([&] { check_message(message); });
}

void write_fields(JsonWriter& json, const ToolResult& result) {
  json.field("content", result.content);
  json.field("isError", result.is_error);
  json.field_unless_empty("changes", result.changes);
}

void read_fields(JsonObject& fields, ToolResult& result) {
  result.content = fields.get("content").text();
  result.is_error = fields.get("isError").boolean();
}

void write_fields(JsonWriter& json, const ToolRound& round) {
  json.field("text", round.text);
  json.field("calls", round.calls);
  json.field_unless_empty("results", round.results);
}

void read_fields(JsonObject& fields, ToolRound& round) {
  round.text = fields.get("text").text();
  const JsonValue calls = fields.get("calls");
  round.calls = calls.list_of<ToolCall>();
  if (round.calls.empty()) calls.reject("must not be empty");
  if (const auto results = fields.find("results")) {
    round.results = results->list_of<ToolResult>();
    if (round.results.size() != round.calls.size()) results->reject("must answer each call");
  }
}

void write_fields(JsonWriter& json, const ModelRequest& request) {
  json.field("purpose", request.purpose);
  json.field("system", request.system);
  json.field("messages", request.messages);
  if (request.memory_tool) json.field("memoryTool", true);
  json.field_unless_empty("rounds", request.rounds);
}

void read_fields(JsonObject& fields, ModelRequest& request) {
  if (const auto purpose = fields.find("purpose")) request.purpose = purpose->choice<Purpose>();
  // It joins the instructions and several memories, so it may be longer than one message.
  if (const auto system = fields.find("system")) request.system = system->text_of_any_length();
  request.messages = fields.get("messages").list_of<Message>();
  if (const auto offered = fields.find("memoryTool")) request.memory_tool = offered->boolean();
  if (const auto rounds = fields.find("rounds")) request.rounds = rounds->list_of<ToolRound>();
}

void write_fields(JsonWriter& json, const Usage& usage) {
  json.field("inputTokens", usage.input_tokens);
  json.field("outputTokens", usage.output_tokens);
}

void read_fields(JsonObject& fields, Usage& usage) {
  usage.input_tokens = fields.get("inputTokens").count();
  usage.output_tokens = fields.get("outputTokens").count();
}

void read_fields(JsonObject& fields, ModelReply& reply) {
  reply.text = fields.get("text").text();
  reply.model = fields.get("model").text();
  reply.is_mock = fields.get("isMock").boolean();
  if (const auto usage = fields.find("usage")) reply.usage = usage->as<Usage>();
  if (const auto calls = fields.find("toolCalls")) reply.tool_calls = calls->list_of<ToolCall>();
}

}  // namespace memory_lab
