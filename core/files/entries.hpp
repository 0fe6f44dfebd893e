#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/files/folder.hpp"
#include "memory_lab/instant.hpp"

namespace memory_lab {

inline constexpr std::string_view index_path = "/memories/MEMORY.md";
inline constexpr std::string_view index_heading = "# Memory index\n";

/// The type of an entry, which is also the name of its directory.
enum class EntryType : std::uint8_t { user, feedback, project, reference };

constexpr auto names_of(EntryType /*type*/) {
  return std::to_array<std::string_view>({"user", "feedback", "project", "reference"});
}

/// One memory as a Markdown file with front matter.
struct Entry {
  EntryType type = EntryType::user;
  /// The file's name without ".md".
  std::string id;
  std::optional<Instant> created;
  /// The tags are separated by commas.
  std::string tags;
  std::string text;
};

/// Makes a file name from the first few content words of a text.
std::string id_from(std::string_view text);

/// Tags as an entry holds them: on one line, with commas between them.
std::string tag_line(std::span<const std::string> tags);

std::string path_of(const Entry& entry);
std::string file_text_of(const Entry& entry);

/// Whether a file at this path, if it has front matter, belongs in the index.
bool is_entry_path(std::string_view path);

/// Returns the comma-separated tags in a file's front matter, or nothing if it has no front matter.
std::optional<std::string> tags_in(std::string_view file_text);

/// The index's line for an entry, as in "- [editor](user/editor.md): tools, setup".
std::string index_line(std::string_view path, std::string_view tags);

/// Returns the path that a line of the index links to, or an empty string if it has no link.
std::string link_in(std::string_view line);

}  // namespace memory_lab
