#include "core/files/files_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const FileChange& change) {
  json.field("path", change.path);
  json.field("text", change.text);
  json.field("before", change.before);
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

void write_fields(JsonWriter& json, const Piece& piece) {
  json.field("start", piece.start);
  json.field("end", piece.end);
  json.field_unless_empty("text", piece.text);
}

void read_fields(JsonObject& fields, Piece& piece) {
  piece.start = fields.get("start").count();
  piece.end = fields.get("end").count();
  if (const auto text = fields.find("text")) piece.text = text->text();
}

void write_fields(JsonWriter& json, const FileEdit& edit) {
  json.field("path", edit.path);
  json.field("text", edit.text);
  json.field_unless_empty("from", edit.from);
  json.field_unless_empty("pieces", edit.pieces);
}

void read_fields(JsonObject& fields, FileEdit& edit) {
  edit.path = fields.get("path").text();
  if (const auto text = fields.find("text")) {
    edit.text = text->text();
  } else if (const auto pieces = fields.find("pieces")) {
    edit.pieces = pieces->list_of<Piece>();
    if (edit.pieces.empty()) pieces->reject("must not be empty");
    if (const auto from = fields.find("from")) edit.from = from->text();
  }
}

void write_fields(JsonWriter& json, const FilesChanged& event) {
  json.field("changes", event.edits);
}

void read_fields(JsonObject& fields, FilesChanged& event) {
  const JsonValue changes = fields.get("changes");
  if (changes.items().size() > 2 * Folder::max_paths) changes.reject("holds too many changes");
  event.edits = changes.list_of<FileEdit>();
}

}  // namespace memory_lab
