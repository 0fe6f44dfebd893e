#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/base/limits.hpp"

namespace memory_lab {

/// Rewrites the JSON of one version as that of the next.
using Migration = void (*)(nlohmann::json&);

/// A kind of stored file. A new optional field needs no new version; any other change is one more
/// migration, which raises the version by itself.
struct FileFormat {
  std::string_view name;
  /// The first takes version 1 to 2, and so on.
  std::span<const Migration> migrations;

  [[nodiscard]] std::size_t version() const { return migrations.size() + 1; }

  void write_header(JsonWriter& json) const;

  /// The version of a document in this format. Refuses other formats and newer versions.
  [[nodiscard]] std::size_t version_of(const JsonDocument& document) const;

  void migrate(JsonDocument& document, std::size_t from_version) const;

  /// Checks and migrates a document, and returns the fields after its header.
  [[nodiscard]] JsonObject open(JsonDocument& document) const;

  /// A whole file, which is indented unless it then would be too large to load. Refuses to make one
  /// that is too large either way.
  [[nodiscard]] std::string save(const auto& contents) const {
    std::string text;
    for (const auto layout : {JsonWriter::Layout::indented, JsonWriter::Layout::compact}) {
      JsonWriter json(layout);
      json.object([&] {
        write_header(json);
        write_fields(json, contents);
      });
      json.end_line();
      text = std::move(json).take();
      if (text.size() <= limits::file_bytes) break;
    }
    check_file_size(text.size());
    return text;
  }

  template <std::default_initializable Contents>
  [[nodiscard]] Contents load(std::string_view text) const {
    JsonDocument document(text, JsonDocument::Source::file);
    JsonObject fields = open(document);
    Contents contents;
    read_fields(fields, contents);
    fields.finish();
    return contents;
  }
};

}  // namespace memory_lab
