#include "core/agent/state/state_json.hpp"

#include "core/files/files_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/short_term/window_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Snapshot& snapshot) {
  json.field("settings", snapshot.settings);
  json.field("shortTerm", snapshot.conversation);
  json.field("longTerm", snapshot.store);
  write_fields(json, snapshot.files);
}

void read_fields(JsonObject& fields, Snapshot& snapshot) {
  snapshot.settings = fields.get("settings").as<Settings>();
  snapshot.conversation = fields.get("shortTerm").as<Conversation>();
  snapshot.store = fields.get("longTerm").as<StoreContents>();
  read_fields(fields, snapshot.files);
}

}  // namespace memory_lab
