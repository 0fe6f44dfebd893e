#include "core/store/store_json.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace memory_lab {
namespace {

void write_event(JsonWriter& json, const Remembered& event) {
  json.field("type", "remember");
  json.field("memory", event.memory);
}

void write_event(JsonWriter& json, const Edited& event) {
  json.field("type", "edit");
  json.field("memory", event.memory);
}

void write_event(JsonWriter& json, const Forgotten& event) {
  json.field("type", "forget");
  json.field("id", event.id);
}

void write_event(JsonWriter& json, const Redacted& event) {
  json.field("type", "redacted");
  json.field("id", event.id);
}

Scope read_scope(JsonObject& fields) {
  ScopeFilter ids;
  read_fields(fields, ids);
  return {.user_id = ids.user_id.value_or(""),
          .agent_id = ids.agent_id.value_or(""),
          .session_id = ids.session_id.value_or("")};
}

}  // namespace

MemoryId read_memory_id(JsonValue value) {
  const auto id = MemoryId::parse(value.text());
  if (!id) value.reject("must be an id such as \"m1\"");
  return *id;
}

void write_fields(JsonWriter& json, const StoreSettings& settings) {
  json.field("write", settings.write);
  json.field_unless_empty("userId", settings.user_id);
}

void read_fields(JsonObject& fields, StoreSettings& settings) {
  if (const auto write = fields.find("write")) settings.write = write->choice<WritePolicy>();
  if (const auto user = fields.find("userId")) settings.user_id = user->text();
}

void read_fields(JsonObject& fields, ScopeFilter& filter) {
  if (const auto user = fields.find("userId")) filter.user_id = user->text();
  if (const auto agent = fields.find("agentId")) filter.agent_id = agent->text();
  if (const auto session = fields.find("sessionId")) filter.session_id = session->text();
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
}

void read_fields(JsonObject& fields, Memory& memory) {
  memory.id = read_memory_id(fields.get("id"));
  read_new_memory(fields, memory);
}

void read_new_memory(JsonObject& fields, Memory& memory) {
  memory.text = fields.get("text").text();
  if (const auto kind = fields.find("kind")) memory.kind = kind->choice<MemoryKind>();
  if (const auto time = fields.find("time")) memory.time = time->instant();
  memory.scope = read_scope(fields);
  if (const auto speaker = fields.find("speaker")) memory.speaker = speaker->text();
  if (const auto importance = fields.find("importance")) memory.importance = importance->number();
  if (const auto tags = fields.find("tags")) {
    for (const JsonValue& tag : tags->items()) memory.tags.push_back(tag.text());
  }
  if (const auto source = fields.find("source")) memory.source = source->text();
  fields.check([&] { check_memory(memory); });
}

void write_fields(JsonWriter& json, const StoreContents& contents) {
  json.field("nextId", contents.next_id.number);
  json.key("memories").array([&] {
    for (const auto& [id, memory] : contents.memories) json.value(memory);
  });
}

void read_fields(JsonObject& fields, StoreContents& contents) {
  // Someone who adds a memory by hand need not know about nextId.
  if (const auto next = fields.find("nextId")) {
    contents.next_id = std::max(contents.next_id, MemoryId{next->count()});
  }
  for (const JsonValue& item : fields.get("memories").items()) {
    auto memory = item.as<Memory>();
    const MemoryId id = memory.id;
    if (!contents.memories.emplace(id, std::move(memory)).second) {
      item.object().get("id").reject("is used twice");
    }
  }
}

void write_fields(JsonWriter& json, const StoreEvent& event) {
  std::visit([&](const auto& alternative) { write_event(json, alternative); }, event);
}

std::optional<StoreEvent> read_store_event(std::string_view type, JsonObject& fields) {
  if (type == "remember") return Remembered{fields.get("memory").as<Memory>()};
  if (type == "edit") return Edited{fields.get("memory").as<Memory>()};
  if (type == "forget") return Forgotten{read_memory_id(fields.get("id"))};
  if (type == "redacted") return Redacted{read_memory_id(fields.get("id"))};
  return std::nullopt;
}

}  // namespace memory_lab
