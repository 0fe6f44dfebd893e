#include "core/model/tool/memory_tool.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/base/json/reader.hpp"
#include "core/base/text/pieces.hpp"
#include "core/files/path.hpp"
#include "core/files/views.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

enum class Command : std::uint8_t { view, create, str_replace, insert, remove, rename };

constexpr auto names_of(Command /*command*/) {
  return std::to_array<std::string_view>(
      {"view", "create", "str_replace", "insert", "delete", "rename"});
}

[[noreturn]] void refuse(std::initializer_list<std::string_view> sentence) {
  throw Error(ErrorCode::invalid_argument, joined(sentence));
}

/// Finds an optional argument. Null counts as absent, because some models send every field of a
/// schema.
std::optional<JsonValue> given(JsonObject& call, std::string_view name) {
  const auto value = call.find(name);
  return value && value->is_null() ? std::nullopt : value;
}

std::string existing_path(const Folder& folder, JsonObject& call, std::string_view field) {
  std::string path = checked_path(call.get(field).text());
  if (!folder.has(path)) refuse({"The path ", path, " does not exist."});
  return path;
}

std::string free_path(const Folder& folder, JsonObject& call, std::string_view field) {
  std::string path = checked_path(call.get(field).text());
  if (folder.has(path)) refuse({path, " already exists. Edit it, or delete it first."});
  return path;
}

const std::string& text_at(const Folder& folder, const std::string& path) {
  const std::string* text = folder.file(path);
  if (text == nullptr) refuse({path, " is a directory, not a file."});
  return *text;
}

std::string view(const Folder& folder, JsonObject& call) {
  const std::string path = existing_path(folder, call, "path");
  if (folder.has_directory(path)) return directory_view(folder, path);

  const std::vector<std::string_view> lines = split(text_at(folder, path));
  std::size_t first = 1;
  std::size_t last = lines.size();
  if (const auto range = given(call, "view_range")) {
    const std::vector<JsonValue> ends = range->items();
    if (ends.size() != 2) range->reject("must be [first line, last line]");
    first = std::max<std::size_t>(ends[0].count(lines.size()), 1);
    if (ends[1].number() != -1) last = ends[1].count();
    if (last < first) range->reject("must not end before it starts");
  }
  return joined({file_view_opening, path, ", with line numbers:", numbered(lines, first, last)});
}

std::string create(Folder& folder, JsonObject& call) {
  const std::string path = free_path(folder, call, "path");
  folder.put(path, call.get("file_text").text());
  return joined({"Created ", path, "."});
}

/// Where the only match of `wanted` starts. Matches do not overlap.
std::size_t only_match(std::string_view text, std::string_view wanted, std::string_view path) {
  const std::size_t first = text.find(wanted);
  if (first == std::string_view::npos)
    refuse({"Nothing was replaced: old_str is not in ", path, "."});
  const std::size_t stride = std::max<std::size_t>(wanted.size(), 1);
  if (text.find(wanted, first + stride) == std::string_view::npos) return first;

  std::string lines;
  std::size_t number = 1;
  std::size_t start = 0;
  std::size_t match = first;
  for (const std::string_view line : split(text)) {
    start += line.size() + 1;
    if (match < start) lines += joined({lines.empty() ? "" : ", ", std::to_string(number)});
    while (match < start) match = text.find(wanted, match + stride);
    ++number;
  }
  refuse({"Nothing was replaced: old_str must be unique, but it occurs more than once. Lines: ",
          lines});
}

std::string str_replace(Folder& folder, JsonObject& call) {
  const std::string path = existing_path(folder, call, "path");
  const std::string old_text = call.get("old_str").text();
  const auto new_text = given(call, "new_str");

  const std::string_view text = text_at(folder, path);
  const std::size_t start = only_match(text, old_text, path);
  const std::size_t line = split(text.substr(0, start)).size();
  folder.put(path, joined({text.substr(0, start), new_text ? new_text->text() : "",
                           text.substr(start + old_text.size())}));
  return joined({"Edited ", path, ". Around the change it now reads:",
                 numbered(split(text_at(folder, path)), line > 2 ? line - 2 : 1, line + 2)});
}

std::string insert(Folder& folder, JsonObject& call) {
  const std::string path = existing_path(folder, call, "path");
  const std::string_view text = text_at(folder, path);
  const std::vector<std::string_view> lines = split(text);
  const std::size_t after = call.get("insert_line").count(lines.size());
  std::string added = call.get("insert_text").text();
  if (added.ends_with('\n')) added.pop_back();

  if (after == lines.size()) {
    folder.put(path, joined({text, "\n", added}));
  } else {
    const auto start = static_cast<std::size_t>(lines[after].data() - text.data());
    folder.put(path, joined({text.substr(0, start), added, "\n", text.substr(start)}));
  }
  return joined({"Edited ", path, "."});
}

std::string remove(Folder& folder, JsonObject& call) {
  const std::string path = existing_path(folder, call, "path");
  if (path == memory_root) refuse({"/memories itself cannot be deleted."});
  folder.remove(path);
  return joined({"Deleted ", path, "."});
}

std::string rename(Folder& folder, JsonObject& call) {
  const std::string from = existing_path(folder, call, "old_path");
  const std::string to = free_path(folder, call, "new_path");
  const std::string inside = from + '/';
  if (to.starts_with(inside)) refuse({from, " cannot be moved into itself."});

  const Folder before = folder;
  folder.remove(from);
  for (const auto& [path, text] : before.contents()) {
    if (path == from || path.starts_with(inside)) {
      folder.put(joined({to, std::string_view(path).substr(from.size())}), text);
    }
  }
  return joined({"Renamed ", from, " to ", to, "."});
}

/// A call is tried on a copy of just the paths that it names, so its cost does not grow with the
/// folder.
Folder excerpt_for(const Folder& folder, JsonObject call) {
  const auto path = [&](std::string_view field) { return checked_path(call.get(field).text()); };
  if (call.get("command").choice<Command>() != Command::rename)
    return folder.excerpt({path("path")});
  return folder.excerpt({path("old_path"), path("new_path")});
}

std::string run(Folder& folder, JsonObject call) {
  switch (call.get("command").choice<Command>()) {
    case Command::view:
      return view(folder, call);
    case Command::create:
      return create(folder, call);
    case Command::str_replace:
      return str_replace(folder, call);
    case Command::insert:
      return insert(folder, call);
    case Command::remove:
      return remove(folder, call);
    case Command::rename:
      break;
  }
  return rename(folder, call);
}

}  // namespace

ToolResult call_memory_tool(const Folder& folder, std::string_view arguments) {
  try {
    const JsonDocument call(arguments, JsonDocument::Source::arguments);
    const Folder before = excerpt_for(folder, call.root().object());
    Folder after = before;
    const std::string said = run(after, call.root().object());
    after.check_size();
    return {.content = within_view_limit(said), .changes = before.changes_to(after)};
  } catch (const Error& error) {
    return {.content = within_view_limit(error.what()), .is_error = true};
  }
}

}  // namespace memory_lab
