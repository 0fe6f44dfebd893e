#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/entries.hpp"

namespace memory_lab {

/// Chooses the entries of the index that may answer the questions in a message.
class EntryFilter {
 public:
  explicit EntryFilter(std::string_view message);

  [[nodiscard]] bool asks() const { return asks_; }
  [[nodiscard]] bool covers(std::string_view index_line) const;

 private:
  std::vector<std::string> words_;
  bool asks_ = false;
  bool everything_ = false;
};

/// Returns the entries that the mock writes for a message, in the user's words. There is one for
/// each stated attribute, and one for each other sentence that begins with "Remember".
std::vector<Entry> notes_on(std::string_view message);

/// Whether the note adds anything. It does not if the file already ends with it.
bool is_news(const Entry& note, std::span<const std::string_view> lines);

/// Returns the last line of a file that the note supersedes completely. The result is empty if
/// there is none, or if its text is not unique, as `str_replace` requires.
std::string_view line_outdated_by(const Entry& note, std::span<const std::string_view> lines);

}  // namespace memory_lab
