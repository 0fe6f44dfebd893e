#include "core/window/window_json.hpp"

#include <variant>

namespace memory_lab {
namespace {

void write_event(JsonWriter& json, const TurnsAdded& event) {
  json.field("type", "turns");
  json.field("turns", event.turns);
}

void write_event(JsonWriter& json, const WindowConfigured& event) {
  json.field("type", "window-settings");
  json.field("settings", event.settings);
}

void write_event(JsonWriter& json, const SessionStarted& /*event*/) {
  json.field("type", "new-session");
}

}  // namespace

void write_fields(JsonWriter& json, const WindowSettings& settings) {
  json.field("tokenBudget", settings.token_budget);
  json.field("strategy", settings.strategy);
}

void read_fields(JsonObject& fields, WindowSettings& settings) {
  if (const auto budget = fields.find("tokenBudget")) {
    settings.token_budget = static_cast<Tokens>(budget->count());
  }
  if (const auto strategy = fields.find("strategy"))
    settings.strategy = strategy->choice<Strategy>();
}

void write_fields(JsonWriter& json, const Turn& turn) {
  write_fields(json, turn.message);
  json.field("tokens", turn.tokens);
}

void write_fields(JsonWriter& json, const TurnRun& run) {
  json.field("from", run.from);
  json.field("to", run.to);
  json.field("tokens", run.tokens);
  json.field("fate", run.fate);
  json.field("reason", run.reason);
}

void write_fields(JsonWriter& json, const Conversation& conversation) {
  json.field("turns", conversation.turns);
}

void read_fields(JsonObject& fields, Conversation& conversation) {
  conversation.turns = fields.get("turns").list_of<Message>();
}

void write_fields(JsonWriter& json, const WindowEvent& event) {
  std::visit([&](const auto& alternative) { write_event(json, alternative); }, event);
}

std::optional<WindowEvent> read_window_event(std::string_view type, JsonObject& fields) {
  if (type == "turns") return TurnsAdded{fields.get("turns").list_of<Message>()};
  if (type == "window-settings")
    return WindowConfigured{fields.get("settings").as<WindowSettings>()};
  if (type == "new-session") return SessionStarted{};
  return std::nullopt;
}

}  // namespace memory_lab
