#include "core/agent/journal/event_json.hpp"

#include <string_view>
#include "core/base/json/settings_json.hpp"
#include "core/base/json/tagged_union.hpp"
#include "core/files/files_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/model/mock/mock_answer.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/window_json.hpp"

// Each kind of event has a `write_fields` and a `read_fields`, side by side. The functions at the
// end call them for every alternative of `Event`, so leaving one out is a compile error.

namespace memory_lab {
namespace {

/// The first journals had no "isMock", so a line needs it only where the name would mislead.
bool name_implies_mock(std::string_view model) { return model == mock_model_name; }

}  // namespace

void write_fields(JsonWriter& json, const TurnsAdded& event) { json.field("turns", event.turns); }

void read_fields(JsonObject& fields, TurnsAdded& event) {
  event.turns = fields.get("turns").list_of<Message>();
}

void write_fields(JsonWriter& json, const WindowConfigured& event) {
  json.field("settings", event.settings);
}

void read_fields(JsonObject& fields, WindowConfigured& event) {
  event.settings = fields.get("settings").as<WindowSettings>();
}

void write_fields(JsonWriter& /*json*/, const SessionStarted& /*event*/) {}

void read_fields(JsonObject& /*fields*/, SessionStarted& /*event*/) {}

void write_fields(JsonWriter& json, const SummaryAttempt& event) {
  json.field("outcome", event.outcome);
  json.field("summary", event.summary);
}

void read_fields(JsonObject& fields, SummaryAttempt& event) {
  event.outcome = fields.get("outcome").choice<SummaryOutcome>();
  event.summary = fields.get("summary").as<ModelSummary>();
}

void write_fields(JsonWriter& json, const Remembered& event) { json.field("memory", event.memory); }

void read_fields(JsonObject& fields, Remembered& event) {
  event.memory = fields.get("memory").as<Memory>();
}

void write_fields(JsonWriter& json, const Edited& event) { json.field("memory", event.memory); }

void read_fields(JsonObject& fields, Edited& event) {
  event.memory = fields.get("memory").as<Memory>();
}

void write_fields(JsonWriter& json, const Forgotten& event) { json.field("id", event.id); }

void read_fields(JsonObject& fields, Forgotten& event) { event.id = fields.get("id").memory_id(); }

void write_fields(JsonWriter& json, const Redacted& event) { json.field("id", event.id); }

void read_fields(JsonObject& fields, Redacted& event) { event.id = fields.get("id").memory_id(); }

void write_fields(JsonWriter& json, const Retired& event) {
  json.field("id", event.id);
  json.field("retired", event.retirement);
}

void read_fields(JsonObject& fields, Retired& event) {
  event.id = fields.get("id").memory_id();
  event.retirement = fields.get("retired").as<Retirement>();
}

void write_fields(JsonWriter& json, const Merged& event) {
  json.field("id", event.id);
  json.field("importance", event.importance);
  json.field_unless_empty("tags", event.tags);
}

void read_fields(JsonObject& fields, Merged& event) {
  event.id = fields.get("id").memory_id();
  if (const auto importance = fields.find("importance")) event.importance = importance->number();
  if (const auto tags = fields.find("tags")) event.tags = read_tags(*tags);
  fields.check([&] {
    check_memory({.text = "merged", .importance = event.importance, .tags = event.tags});
  });
}

void write_fields(JsonWriter& json, const RulesChanged& event) { json.field("rules", event.rules); }

void read_fields(JsonObject& fields, RulesChanged& event) {
  event.rules = fields.get("rules").as<StoreRules>();
}

void write_fields(JsonWriter& json, const AgentConfigured& event) {
  json.field("settings", event.settings);
}

void read_fields(JsonObject& fields, AgentConfigured& event) {
  event.settings = fields.get("settings").as<AgentSettings>();
}

void write_fields(JsonWriter& json, const Exchanged& event) {
  json.field("basis", event.basis);
  json.field("messageTurn", event.message_turn);
  json.field("replyTurn", event.reply_turn);
  json.field("model", event.model);
  if (event.is_mock != name_implies_mock(event.model)) json.field("isMock", event.is_mock);
  if (event.is_mock && event.mock_version > 1) json.field("mockVersion", event.mock_version);
  json.field("usage", event.usage);
  json.field_unless_empty("recalled", event.recalled);
  json.field("scores", event.scores);
  json.field_unless_empty("decisions", event.decisions);
  json.field_unless_empty("toolRounds", event.tool_rounds);
}

void read_fields(JsonObject& fields, Exchanged& event) {
  event.basis = fields.get("basis").count();
  event.message_turn = fields.get("messageTurn").count();
  event.reply_turn = fields.get("replyTurn").count();
  event.model = fields.get("model").text();
  const auto is_mock = fields.find("isMock");
  event.is_mock = is_mock ? is_mock->boolean() : name_implies_mock(event.model);
  if (const auto version = fields.find("mockVersion")) {
    event.mock_version = version->count();
    if (event.mock_version == 0) version->reject("must be at least 1");
    if (!event.is_mock) version->reject("belongs only to an exchange with the mock");
  }
  if (const auto usage = fields.find("usage")) event.usage = usage->as<Usage>();
  if (const auto recalled = fields.find("recalled")) {
    for (const JsonValue& id : recalled->items()) event.recalled.push_back(id.memory_id());
  }
  if (const auto scores = fields.find("scores")) event.scores = scores->list_of<RecordedScore>();
  if (const auto made = fields.find("decisions")) event.decisions = made->list_of<Decision>();
  if (const auto made = fields.find("toolRounds")) event.tool_rounds = made->list_of<ToolRound>();
}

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
  write_tagged(json, event.change);
}

void read_fields(JsonObject& fields, Event& event) {
  event.time = fields.get("time").instant();
  const JsonValue type = fields.get("type");
  if (!read_tagged(fields, type.text(), event.change)) {
    type.reject("is not a kind of event that this version of Memory Lab knows");
  }
}

}  // namespace memory_lab
