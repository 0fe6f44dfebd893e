#include "core/agent/journal/event_json.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/agent/state/state_json.hpp"
#include "core/files/files_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/window_json.hpp"

namespace memory_lab {
namespace {

void write_event(JsonWriter& json, const AgentConfigured& event) {
  json.field("type", "agent-settings");
  json.field("settings", event.settings);
}

void write_event(JsonWriter& json, const Exchanged& event) {
  json.field("type", "exchange");
  json.field("basis", event.basis);
  json.field("messageTurn", event.message_turn);
  json.field("replyTurn", event.reply_turn);
  json.field("model", event.model);
  json.field("usage", event.usage);
  json.field_unless_empty("recalled", event.recalled);
  json.field("scores", event.scores);
  json.field_unless_empty("decisions", event.decisions);
  json.field_unless_empty("toolRounds", event.tool_rounds);
}

void write_event(JsonWriter& json, const FilesChanged& event) {
  json.field("type", "files");
  write_fields(json, event);
}

void write_event(JsonWriter& json, const Note& note) {
  json.field("type", "note");
  write_fields(json, note);
}

void write_fields(JsonWriter& json, const AgentEvent& event) {
  std::visit([&](const auto& alternative) { write_event(json, alternative); }, event);
}

Exchanged read_exchange(JsonObject& fields) {
  Exchanged event{.basis = fields.get("basis").count(),
                  .message_turn = fields.get("messageTurn").count(),
                  .reply_turn = fields.get("replyTurn").count(),
                  .model = fields.get("model").text()};
  if (const auto usage = fields.find("usage")) event.usage = usage->as<Usage>();
  if (const auto recalled = fields.find("recalled")) {
    for (const JsonValue& id : recalled->items()) event.recalled.push_back(read_memory_id(id));
  }
  if (const auto scores = fields.find("scores")) event.scores = scores->list_of<RecordedScore>();
  if (const auto made = fields.find("decisions")) event.decisions = made->list_of<Decision>();
  if (const auto made = fields.find("toolRounds")) event.tool_rounds = made->list_of<ToolRound>();
  return event;
}

std::optional<AgentEvent> read_agent_event(std::string_view type, JsonObject& fields) {
  if (type == "agent-settings") return AgentConfigured{fields.get("settings").as<AgentSettings>()};
  if (type == "exchange") return read_exchange(fields);
  if (type == "files") return read_files_changed(fields);
  if (type != "note") return std::nullopt;
  Note note;
  read_fields(fields, note);
  return note;
}

}  // namespace

void write_fields(JsonWriter& json, const Note& note) {
  json.field("name", note.name);
  json.field("value", note.value);
}

void read_fields(JsonObject& fields, Note& note) {
  note.name = fields.get("name").text();
  note.value = fields.get("value").text();
}

void write_fields(JsonWriter& json, const Event& event) {
  json.field("time", event.time);
  std::visit([&](const auto& change) { write_fields(json, change); }, event.change);
}

void read_fields(JsonObject& fields, Event& event) {
  event.time = fields.get("time").instant();
  const JsonValue stated_type = fields.get("type");
  const std::string type = stated_type.text();
  if (auto window = read_window_event(type, fields)) {
    event.change = *std::move(window);
  } else if (auto store = read_store_event(type, fields)) {
    event.change = *std::move(store);
  } else if (auto agent = read_agent_event(type, fields)) {
    event.change = *std::move(agent);
  } else {
    stated_type.reject("is not a kind of event that this version of Memory Lab knows");
  }
}

}  // namespace memory_lab
