#include "core/long_term/store/memory_json.hpp"

#include "core/long_term/store/trust.hpp"

namespace memory_lab {
namespace {

void read_text(JsonObject& fields, std::string_view name, std::string& text) {
  if (const auto given = fields.find(name)) text = given->text();
}

void write_details(JsonWriter& json, const Details& details) {
  json.field_unless_empty("subject", details.subject);
  json.field_unless_empty("attribute", details.attribute);
  json.field_unless_empty("value", details.value);
  if (details.negated) json.field("negated", true);
  json.field_unless_empty("outcome", details.outcome);
  json.field_unless_empty("task", details.task);
  if (!details.trusted) json.field("trusted", false);
  json.field("turn", details.turn);
  json.field_unless_empty("derivedFrom", details.derived_from);
  json.field("expires", details.expires);
  json.field("retired", details.retired);
}

void read_details(JsonObject& fields, Memory& memory) {
  const auto read = [&](std::string_view name, std::string Details::* member) {
    if (const auto given = fields.find(name)) memory.own_details().*member = given->text();
  };
  read("subject", &Details::subject);
  read("attribute", &Details::attribute);
  read("value", &Details::value);
  read("outcome", &Details::outcome);
  read("task", &Details::task);
  if (const auto given = fields.find("negated")) memory.own_details().negated = given->boolean();
  if (const auto given = fields.find("trusted")) memory.own_details().trusted = given->boolean();
  if (const auto given = fields.find("turn")) memory.own_details().turn = given->count();
  if (const auto given = fields.find("expires")) memory.own_details().expires = given->instant();
}

void read_option_fields(JsonObject& fields, Memory& memory) {
  if (const auto kind = fields.find("kind")) memory.kind = kind->choice<MemoryKind>();
  if (const auto time = fields.find("time")) memory.time = time->instant();
  read_fields(fields, memory.scope);
  read_text(fields, "speaker", memory.speaker);
  if (const auto importance = fields.find("importance")) memory.importance = importance->number();
  if (const auto tags = fields.find("tags")) memory.tags = read_tags(*tags);
  read_text(fields, "source", memory.source);
  read_details(fields, memory);
}

}  // namespace

std::vector<std::string> read_tags(JsonValue value) {
  std::vector<std::string> tags;
  for (const JsonValue& tag : value.items()) tags.push_back(tag.text());
  return tags;
}

void read_fields(JsonObject& fields, Scope& scope) {
  read_text(fields, "userId", scope.user_id);
  read_text(fields, "agentId", scope.agent_id);
  read_text(fields, "sessionId", scope.session_id);
}

void write_fields(JsonWriter& json, const Retirement& retirement) {
  json.field("reason", retirement.reason);
  json.field("time", retirement.time);
  json.field("by", retirement.by);
}

void read_fields(JsonObject& fields, Retirement& retirement) {
  retirement.reason = fields.get("reason").choice<Retirement::Reason>();
  retirement.time = fields.get("time").instant();
  if (const auto by = fields.find("by")) retirement.by = by->memory_id();
}

void write_fields(JsonWriter& json, const Memory& memory) {
  json.field("id", memory.id);
  json.field("text", memory.text);
  json.field("kind", memory.kind);
  json.field("time", memory.time);
  json.field_unless_empty("userId", memory.scope.user_id);
  json.field_unless_empty("agentId", memory.scope.agent_id);
  json.field_unless_empty("sessionId", memory.scope.session_id);
  json.field_unless_empty("speaker", memory.speaker);
  json.field("importance", memory.importance);
  json.field_unless_empty("tags", memory.tags);
  json.field_unless_empty("source", memory.source);
  if (memory.shared_details) write_details(json, *memory.shared_details);
}

void read_fields(JsonObject& fields, Memory& memory) {
  memory.id = fields.get("id").memory_id();
  memory.text = fields.get("text").text();
  read_option_fields(fields, memory);
  fields.check([&] { check_memory(memory); });
  if (const auto given = fields.find("retired")) {
    memory.own_details().retired = given->as<Retirement>();
  }
  if (const auto given = fields.find("derivedFrom")) {
    for (const JsonValue& id : given->items()) {
      memory.own_details().derived_from.push_back(id.memory_id());
    }
  }
}

void read_memory_options(JsonObject& fields, Memory& memory) {
  read_option_fields(fields, memory);
  if (fields.find("source") && !fields.find("trusted") && !is_trusted_source(memory.source)) {
    memory.own_details().trusted = false;
  }
}

}  // namespace memory_lab
