#include "core/agent/exchange/trace_json.hpp"

#include "core/agent/exchange/allotment.hpp"
#include "core/agent/exchange/unanswered.hpp"
#include "core/files/files_json.hpp"
#include "core/long_term/policies/writing/writes_json.hpp"
#include "core/long_term/recall/recall_json.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/window_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const PromptPart& part) {
  json.field("kind", part.kind);
  json.field("role", part.role);
  json.field("text", part.text);
  json.field("tokens", part.tokens);
  json.field("turn", part.turn);
  json.field("memoryId", part.memory_id);
}

void write_fields(JsonWriter& json, const Citation& citation) {
  json.field("part", citation.part);
  json.field("start", citation.start);
  json.field("end", citation.end);
  json.field_unless_empty("attribute", citation.attribute);
  json.field_unless_empty("value", citation.value);
}

void write_fields(JsonWriter& json, const Trace& trace) {
  json.field("message", trace.message);
  json.field("reply", trace.reply.text);
  json.field("model", trace.reply.model);
  json.field("isMock", trace.reply.is_mock);
  if (trace.reply.is_mock && trace.reply.mock_version > 1) {
    json.field("mockVersion", trace.reply.mock_version);
  }
  json.field("tokenBudget", trace.token_budget);
  json.key("loaded").object([&] {
    json.field("turns", trace.loaded.turns);
    json.field("tokens", trace.loaded.tokens);
    json.field("memories", trace.loaded.memories);
  });
  json.field("history", trace.window.runs);
  json.field("summary", trace.window.summary);
  json.field("plan", trace.plan);
  json.field("recall", trace.recall);
  json.field("parts", trace.prompt.parts);
  json.key("tokens").object([&] {
    json.field("instructions", trace.prompt.tokens(PartKind::instructions));
    json.field("memories", trace.prompt.tokens(PartKind::memory));
    json.field("history",
               trace.prompt.tokens(PartKind::turn) + trace.prompt.tokens(PartKind::summary));
    json.field("message", trace.prompt.tokens(PartKind::message));
    json.field("total", trace.prompt.tokens());
  });
  json.field("request", trace.prompt.request);
  json.field_unless_empty("toolRounds", trace.tool_rounds);
  json.field("used", trace.used);
  json.field("usage", trace.reply.usage);
  json.key("written").object([&] {
    json.field("turns", trace.written.turns);
    write_fields(json, trace.written.store);
  });
  if (is_unanswered(trace)) json.field("unanswered", true);
  if (trace.redacted) json.field("redacted", true);
}

}  // namespace memory_lab
