#include "core/base/json/file_format.hpp"

#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

void FileFormat::write_header(JsonWriter& json) const {
  json.field("format", name);
  json.field("version", version());
}

std::size_t FileFormat::version_of(const JsonDocument& document) const {
  JsonObject header = document.root().object();
  const JsonValue format = header.get("format");
  if (const std::string found = format.text(); found != name) {
    constexpr std::size_t longest_shown = 60;
    format.reject("must be " + to_json(name) + ", but is " +
                  to_json(clip_characters(found, longest_shown)));
  }

  const JsonValue stated = header.get("version");
  const std::size_t number = stated.count();
  if (number == 0) stated.reject("must be 1 or more");
  if (number > version()) {
    throw Error(ErrorCode::newer_version,
                "This file was saved by a newer Memory Lab: it is version " +
                    std::to_string(number) + ", and this one reads up to version " +
                    std::to_string(version()) + ". Open it in a newer one.",
                "version");
  }
  return number;
}

void FileFormat::migrate(JsonDocument& document, std::size_t from_version) const {
  for (const Migration step : migrations.subspan(from_version - 1)) step(document.tree());
}

JsonObject FileFormat::open(JsonDocument& document) const {
  migrate(document, version_of(document));
  JsonObject fields = document.root().object();
  fields.get("format");
  fields.get("version");
  return fields;
}

}  // namespace memory_lab
