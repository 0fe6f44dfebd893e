#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/entries.hpp"

namespace memory_lab {

/// What a message asks about, by which the mock picks entries from the index.
class Interest {
 public:
  explicit Interest(std::string_view message);

  [[nodiscard]] bool asks() const { return asks_; }
  [[nodiscard]] bool covers(std::string_view index_line) const;

 private:
  std::vector<std::string> words_;
  bool asks_ = false;
  bool everything_ = false;
};

/// What the mock writes down from a message, in the user's words: an entry for each attribute that
/// it states, or else one for a sentence that begins with "Remember".
std::vector<Entry> notes_on(std::string_view message);

/// False if the file's last word on the matter is already the note.
bool is_news(const Entry& note, std::span<const std::string_view> lines);

/// The last line of a file that the note wholly supersedes, if `str_replace` could single it out.
std::string_view line_outdated_by(const Entry& note, std::span<const std::string_view> lines);

}  // namespace memory_lab
