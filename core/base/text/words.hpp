#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// A folded word, and the range of bytes in the text that it came from.
struct Word {
  /// This view is valid until the next word is read.
  std::string_view folded;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Yields the words of a text in order, including stop words, and drops endings
/// such as "'s". For a script written without spaces it yields character bigrams, and for Han and
/// Hangul each single character too.
class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text) {}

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
  /// Whether the character at `resume_` was already yielded, alone or as the end of a bigram.
  bool emitted_unigram_ = false;
  bool emitted_in_bigram_ = false;
};

/// Whether a folded word is too common to help a search, as "is", "my" and "the" are.
bool is_stop_word(std::string_view folded);

/// Returns the folded words that are not stop words, in order and with repeats.
std::vector<std::string> content_words(std::string_view text);

/// Returns all the folded words with a space on each side, so that a phrase can be found in them.
std::string spaced_words(std::string_view text);

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace memory_lab
