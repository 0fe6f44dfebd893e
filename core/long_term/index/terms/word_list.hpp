#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace memory_lab {

/// A short table spelled as text, "went:go ran:run ago", which takes less room than an array would.
class WordList {
 public:
  struct Entry {
    std::string_view word;
    std::string_view replacement;
    std::size_t place = 0;
  };

  // NOLINTNEXTLINE(google-explicit-constructor): a literal is the list.
  consteval WordList(const char* text) : text_(text) {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find_first_of(": "));
      last_letters_ |= bit_for(word.back());
      first_letters_ |= bit_for(word.front());
      if (word.size() > longest_) longest_ = word.size();
      const std::size_t space = rest.find(' ');
      rest.remove_prefix(space == std::string_view::npos ? rest.size() : space + 1);
    }
  }

  [[nodiscard]] std::optional<Entry> find(std::string_view word) const;
  /// The first entry that the word ends with.
  [[nodiscard]] std::optional<Entry> find_ending_of(std::string_view word) const;

 private:
  static constexpr std::uint32_t bit_for(char letter) {
    return 1U << (static_cast<unsigned char>(letter) % 32U);
  }

  [[nodiscard]] std::optional<Entry> first_ending(std::string_view word,
                                                  std::size_t shortest) const;

  const char* text_;
  // These turn most words away before the text is read.
  std::uint32_t first_letters_ = 0;
  std::uint32_t last_letters_ = 0;
  std::size_t longest_ = 0;
};

}  // namespace memory_lab
