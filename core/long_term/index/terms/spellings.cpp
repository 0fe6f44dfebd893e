#include "core/long_term/index/terms/spellings.hpp"

#include <array>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

/// FNV-1a, which is quick on short words.
class Hash {
 public:
  void add(char byte) { value_ = (value_ ^ static_cast<unsigned char>(byte)) * 16777619U; }
  /// The high bits are the better ones, so they are folded down.
  [[nodiscard]] std::uint32_t value() const { return value_ ^ (value_ >> 15U); }

 private:
  std::uint32_t value_ = 2166136261U;
};

/// An ASCII letter or digit in lower case. Any other byte gives 0.
char plain_letter(char byte) {
  static constexpr auto letters = [] {
    std::array<char, 256> table{};
    for (unsigned char digit = '0'; digit <= '9'; ++digit) table[digit] = static_cast<char>(digit);
    for (unsigned char small = 'a'; small <= 'z'; ++small) {
      table[small] = table[small ^ 0x20U] = static_cast<char>(small);
    }
    return table;
  }();
  return letters[static_cast<unsigned char>(byte)];
}

constexpr bool is_stop_mark(char byte) {
  return byte == '.' || byte == ',' || byte == '!' || byte == '?' || byte == '-' || byte == ':';
}

}  // namespace

Spelling Spelling::of(std::string_view text) {
  Hash hash;
  for (const char byte : text) hash.add(byte);
  return {text, hash.value()};
}

/// No word spans a space, and most of what lies between two is one plain word.
std::span<const Spelling> SpellingReader::read(std::string_view text) {
  spellings_.clear();
  others_.clear();
  lowered_ = text;
  char* const lowered = lowered_.data();  // Its closing zero ends the last word.
  for (std::size_t begin = 0, at = 0; begin < text.size(); begin = ++at) {
    Hash hash;
    for (; const char letter = plain_letter(lowered[at]); ++at) hash.add(lowered[at] = letter);

    const bool is_contraction =
        lowered[at] == '\'' && at > begin && plain_letter(lowered[at + 1]) != 0;
    if (is_contraction) {
      for (++at; const char letter = plain_letter(lowered[at]); ++at) lowered[at] = letter;
    }
    const std::string_view word(lowered + begin, at - begin);
    while (is_stop_mark(lowered[at])) ++at;
    if (lowered[at] == ' ' || at == text.size()) {
      if (word.empty()) continue;
      spellings_.push_back(is_contraction ? Spelling::of(without_clitics(word))
                                          : Spelling{word, hash.value()});
      continue;
    }
    while (at < text.size() && text[at] != ' ') ++at;
    read_slowly(text.substr(begin, at - begin));
  }
  for (const std::string& word : others_) spellings_.push_back(Spelling::of(word));
  return spellings_;
}

[[gnu::cold]] void SpellingReader::read_slowly(std::string_view piece) {
  for (WordWalker walker(piece); walker.next();) others_.emplace_back(walker.word().folded);
}

}  // namespace memory_lab
