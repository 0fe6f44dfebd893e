#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// A word as it is compared, and the bytes of the text that it came from.
struct Word {
  /// Valid until the walker moves on.
  std::string_view folded;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Walks the words of a text, stop words included, reusing one buffer. Endings such as "'s" are
/// left off. A script written without spaces gives each pair of neighbours, and Han and Hangul each
/// single character too.
class WordWalker {
 public:
  explicit WordWalker(std::string_view text) : text_(text) {}

  /// Moves to the next word, or returns false at the end of the text.
  bool next();
  [[nodiscard]] Word word() const { return {.folded = folded_, .begin = begin_, .end = end_}; }

 private:
  void read_spaced_word();
  bool read_unspaced();

  std::string_view text_;
  std::string folded_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t resume_ = 0;
  /// The character at `resume_` has been given already, alone or as the end of a pair.
  bool given_alone_ = false;
  bool given_in_pair_ = false;
};

/// Whether a folded word is only glue, as "is", "my" and "the" are.
bool is_stop_word(std::string_view folded);

/// The folded words that carry meaning, in order and with repeats.
std::vector<std::string> content_words(std::string_view text);

/// All the folded words with a space on each side, in which to look for a phrase.
std::string spaced_words(std::string_view text);

/// Of a folded word: "sam's" is "sam" and "i'm" is "i", as the French "l'école" is "école".
std::string_view without_clitics(std::string_view word);

}  // namespace memory_lab
