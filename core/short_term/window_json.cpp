#include "core/short_term/window_json.hpp"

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

void write_event(JsonWriter& json, const SummaryAttempt& event) {
  json.field("type", "summary");
  json.field("outcome", event.outcome);
  json.field("summary", event.summary);
}

template <class Share>
void read_tokens(JsonObject& fields, std::string_view name, Share& share) {
  if (const auto value = fields.find(name)) share = static_cast<Tokens>(value->count());
}

}  // namespace

void write_fields(JsonWriter& json, const ContextPlan& plan) {
  json.field("contextWindow", plan.context_window);
  json.field("system", plan.system);
  json.field("memories", plan.memories);
  json.field("tools", plan.tools);
  json.field("reply", plan.reply);
}

void read_fields(JsonObject& fields, ContextPlan& plan) {
  read_tokens(fields, "contextWindow", plan.context_window);
  read_tokens(fields, "system", plan.system);
  read_tokens(fields, "memories", plan.memories);
  read_tokens(fields, "tools", plan.tools);
  read_tokens(fields, "reply", plan.reply);
}

void write_fields(JsonWriter& json, const WindowSettings& settings) {
  json.field("tokenBudget", settings.token_budget);
  json.field("strategy", settings.strategy);
  // Left out at their defaults, which keeps the lab's own checkpoints short enough to read.
  const WindowSettings defaults;
  if (settings.strategy != defaults.strategy || settings.max_messages != defaults.max_messages) {
    json.field("maxMessages", settings.max_messages);
  }
  if (settings.plan != defaults.plan) json.field("plan", settings.plan);
}

void read_fields(JsonObject& fields, WindowSettings& settings) {
  read_tokens(fields, "tokenBudget", settings.token_budget);
  if (const auto most = fields.find("maxMessages")) settings.max_messages = most->count();
  if (const auto plan = fields.find("plan")) settings.plan = plan->as(settings.plan);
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

void write_fields(JsonWriter& json, const WindowTurn& turn) {
  write_fields(json, turn.turn);
  if (!turn.place) json.field("summary", true);
}

void write_fields(JsonWriter& json, const ModelSummary& summary) {
  json.field("text", summary.text);
  json.field("covers", summary.covers);
  json.field("model", summary.model);
}

void read_fields(JsonObject& fields, ModelSummary& summary) {
  summary.text = fields.get("text").text();
  summary.covers = fields.get("covers").count();
  summary.model = fields.get("model").text();
}

void write_fields(JsonWriter& json, const SummaryReport& report) {
  json.field("covers", report.covers);
  json.field("room", report.room);
  json.field("quoted", report.quoted);
  json.field_unless_empty("model", report.model);
  json.field("outcome", report.outcome);
}

void write_fields(JsonWriter& json, const Conversation& conversation) {
  json.field("turns", conversation.turns);
  json.field("summary", conversation.summary);
}

void read_fields(JsonObject& fields, Conversation& conversation) {
  conversation.turns = fields.get("turns").list_of<Message>();
  if (const auto summary = fields.find("summary")) {
    conversation.summary = summary->as<ModelSummary>();
    if (conversation.summary->covers > conversation.turns.size()) {
      summary->object().get("covers").reject("must be at most the number of turns");
    }
  }
}

void write_fields(JsonWriter& json, const WindowEvent& event) {
  std::visit([&](const auto& alternative) { write_event(json, alternative); }, event);
}

std::optional<WindowEvent> read_window_event(std::string_view type, JsonObject& fields) {
  if (type == "turns") return TurnsAdded{fields.get("turns").list_of<Message>()};
  if (type == "window-settings")
    return WindowConfigured{fields.get("settings").as<WindowSettings>()};
  if (type == "new-session") return SessionStarted{};
  if (type == "summary") {
    return SummaryAttempt{.outcome = fields.get("outcome").choice<SummaryOutcome>(),
                          .summary = fields.get("summary").as<ModelSummary>()};
  }
  return std::nullopt;
}

}  // namespace memory_lab
