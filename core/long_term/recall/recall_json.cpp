#include "core/long_term/recall/recall_json.hpp"

#include "core/long_term/store/store_json.hpp"

namespace memory_lab {
namespace {

double number_up_to(JsonValue value, int most) {
  const double number = value.number();
  if (number < 0 || number > most) {
    value.reject("must be a number from 0 to " + std::to_string(most));
  }
  return number;
}

void read_search(JsonObject& fields, SearchSettings& search) {
  if (const auto method = fields.find("method")) search.method = method->choice<RecallMethod>();
  if (const auto k = fields.find("k")) search.k = k->count();
  if (const auto weights = fields.find("weights")) search.weights = weights->as(search.weights);
  if (const auto least = fields.find("threshold")) {
    search.threshold.reset();
    if (!least->is_text("auto")) search.threshold = number_up_to(*least, 1);
  }
}

}  // namespace

void write_fields(JsonWriter& json, const Weights& weights) {
  json.field("relevance", weights.relevance);
  json.field("recency", weights.recency);
  json.field("importance", weights.importance);
}

void read_fields(JsonObject& fields, Weights& weights) {
  const auto read = [&](std::string_view name, double& weight) {
    if (const auto given = fields.find(name)) weight = number_up_to(*given, 1000);
  };
  read("relevance", weights.relevance);
  read("recency", weights.recency);
  read("importance", weights.importance);
}

void write_fields(JsonWriter& json, const RecallSettings& settings) {
  json.field("read", settings.read);
  json.field("method", settings.search.method);
  json.field("k", settings.search.k);
  json.field("threshold", settings.search.threshold);
  if (settings.search.weights != Weights{}) json.field("weights", settings.search.weights);
  json.field("loadedBefore", settings.loaded_before);
}

void read_fields(JsonObject& fields, RecallSettings& settings) {
  if (const auto read = fields.find("read")) settings.read = read->choice<ReadPolicy>();
  read_search(fields, settings.search);
  if (const auto mark = fields.find("loadedBefore")) settings.loaded_before = read_memory_id(*mark);
}

void read_fields(JsonObject& fields, RecallOptions& options) {
  read_search(fields, options.search);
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
