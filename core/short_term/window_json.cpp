#include "core/short_term/window_json.hpp"

namespace memory_lab {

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

}  // namespace memory_lab
