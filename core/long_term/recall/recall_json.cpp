#include "core/long_term/recall/recall_json.hpp"

#include "core/long_term/store/store_json.hpp"

namespace memory_lab {

void read_fields(JsonObject& fields, RecallOptions& options) {
  read_fields(fields, options.search);
  read_fields(fields, options.scope);
  if (const auto time = fields.find("time")) options.time = time->instant();
}

void write_fields(JsonWriter& json, const ScorePart& part) {
  json.field("kind", part.kind);
  json.field("value", part.value);
}

void write_fields(JsonWriter& json, const Hit& hit) {
  json.field("id", hit.id);
  json.field("text", hit.memory.text);
  json.field("score", hit.score);
  json.field("relevance", hit.relevance);
  json.field("recency", hit.recency);
  json.field("importance", hit.importance);
  json.field("parts", hit.parts);
  json.field("sharedWords", hit.shared_words);
  json.field("foundBy", hit.found_by);
  if (!hit.memory.trusted()) json.field("trusted", false);
}

void write_fields(JsonWriter& json, const Recall& recall) {
  json.field("query", recall.query);
  json.field("method", recall.method);
  json.field("words", recall.words);
  json.field("searched", recall.searched);
  json.field("weights", recall.weights);
  json.field("hits", recall.hits);
  json.field("read", recall.read);
  json.field("threshold", recall.threshold);
  json.field_unless_empty("cue", recall.cue);
}

}  // namespace memory_lab
