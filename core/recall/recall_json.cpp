#include "core/recall/recall_json.hpp"

#include "core/store/store_json.hpp"

namespace memory_lab {
namespace {

void read_search(JsonObject& fields, SearchSettings& search) {
  if (const auto method = fields.find("method")) search.method = method->choice<RecallMethod>();
  if (const auto k = fields.find("k")) search.k = k->count();
}

}  // namespace

void write_fields(JsonWriter& json, const RecallSettings& settings) {
  json.field("read", settings.read);
  json.field("method", settings.search.method);
  json.field("k", settings.search.k);
}

void read_fields(JsonObject& fields, RecallSettings& settings) {
  if (const auto read = fields.find("read")) settings.read = read->choice<ReadPolicy>();
  read_search(fields, settings.search);
}

void read_fields(JsonObject& fields, RecallOptions& options) {
  read_search(fields, options.search);
  read_fields(fields, options.scope);
}

void write_fields(JsonWriter& json, const ScorePart& part) {
  json.field("kind", part.kind);
  json.field("value", part.value);
}

void write_fields(JsonWriter& json, const Hit& hit) {
  json.field("id", hit.memory.id);
  json.field("text", hit.memory.text);
  json.field("score", hit.score);
  json.field("parts", hit.parts);
  json.field("sharedWords", hit.shared_words);
}

void write_fields(JsonWriter& json, const Recall& recall) {
  json.field("query", recall.query);
  json.field("method", recall.method);
  json.field("words", recall.words);
  json.field("searched", recall.searched);
  json.field("hits", recall.hits);
}

}  // namespace memory_lab
