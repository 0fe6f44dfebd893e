#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/files/folder.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const FileChange& change);

/// The field "files", which an empty folder leaves out.
void write_fields(JsonWriter& json, const Folder& folder);
void read_fields(JsonObject& fields, Folder& folder);

void write_fields(JsonWriter& json, const FilesChanged& event);
void read_fields(JsonObject& fields, FilesChanged& event);

}  // namespace memory_lab
