#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace memory_lab {

/// A short table spelled as text, "went:go ran:run ago", which takes less room than an array would.
struct WordList {
  struct Entry {
    std::string_view word;
    std::string_view replacement;
    std::size_t place = 0;
  };

  std::string_view text;

  [[nodiscard]] std::optional<Entry> find(std::string_view word) const;
  /// The first entry that the word ends with.
  [[nodiscard]] std::optional<Entry> find_ending_of(std::string_view word) const;
};

}  // namespace memory_lab
