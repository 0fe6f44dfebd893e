#include "core/files/files_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const FileChange& change) {
  json.field("path", change.path);
  json.field("text", change.text);
  json.field("before", change.before);
}

void read_fields(JsonObject& fields, FileChange& change) {
  change.path = fields.get("path").text();
  if (const auto text = fields.find("text")) change.text = text->text();
}

void write_fields(JsonWriter& json, const Folder& folder) {
  json.field_unless_empty("files", Folder().changes_to(folder));
}

void read_fields(JsonObject& fields, Folder& folder) {
  const auto files = fields.find("files");
  if (!files) return;
  for (const JsonValue& file : files->items()) {
    JsonObject own = file.object();
    const std::string path = own.get("path").text();
    const std::string text = own.get("text").text();
    own.finish();
    if (!path.ends_with('/') && folder.has(path)) file.reject("has a path that is already in use");
    own.check([&] { folder.put(path, text); });
  }
  fields.check([&] { folder.check_size(); });
}

void write_fields(JsonWriter& json, const FilesChanged& event) {
  json.key("changes").array([&] {
    for (const FileChange& change : event.changes) {
      json.value(FileChange{.path = change.path, .text = change.text});
    }
  });
}

void read_fields(JsonObject& fields, FilesChanged& event) {
  const JsonValue changes = fields.get("changes");
  if (changes.items().size() > 2 * Folder::max_paths) changes.reject("holds too many changes");
  event.changes = changes.list_of<FileChange>();
}

}  // namespace memory_lab
