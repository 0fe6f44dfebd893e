#include "core/long_term/policies/writing/writes_json.hpp"

#include "core/long_term/store/store_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Held& held) {
  json.field("text", held.text);
  json.field("kind", held.kind);
  json.field("looksLike", held.looks_like);
}

void write_fields(JsonWriter& json, const Writes& writes) {
  json.field("memories", writes.added());
  json.field("decisions", writes.decisions);
  json.field("held", writes.held);
}

void write_fields(JsonWriter& json, const ExchangeWrites& writes) {
  const StoreSettings& settings = writes.settings;
  if (settings.write == WritePolicy::manual && settings.save == SavePolicy::write_through) {
    json.field("memories", writes.added());
    return;
  }
  write_fields(json, static_cast<const Writes&>(writes));
  write_fields(json, settings);
}

void read_fields(JsonObject& fields, Origin& origin) {
  read_fields(fields, origin.scope);
  if (const auto source = fields.find("source")) origin.source = source->text();
  if (const auto time = fields.find("time")) origin.time = time->instant();
  if (const auto turn = fields.find("turn")) origin.turn = turn->count();
}

}  // namespace memory_lab
