#pragma once

#include <cstddef>
#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// The words that `Tokenizer` finds in a text, all at once, so that a reader can look ahead.
///
/// Indexing spends much of its time here, so the usual case has a fast path. The text is put in
/// lower case once. A run of ASCII letters that ends at a space, a comma or the end of a sentence
/// is then already a folded word, and needs no copy. All else goes through `Tokenizer`.
class TokenList {
 public:
  struct Token {
    std::string_view word;
    /// The text between this word and the next.
    std::string_view gap;
    /// Whether the fast path read it. Such a word is no part of a number or a compound after it.
    bool is_plain = false;
  };

  explicit TokenList(std::string_view text);
  // The tokens point into this object.
  TokenList(const TokenList&) = delete;
  TokenList& operator=(const TokenList&) = delete;

  [[nodiscard]] std::span<const Token> tokens() const { return tokens_; }

 private:
  /// Reads from `offset` to the next space, which no word spans, and returns where it stopped.
  std::size_t read_with_tokenizer(std::size_t offset);
  /// Adds the token that was read from the bytes `begin` to `end`.
  void add(Token token, std::size_t begin, std::size_t end);

  std::string text_;
  /// The folded words that are spelled differently in `text_`.
  std::forward_list<std::string> respelled_;
  std::vector<Token> tokens_;
  std::size_t last_end_ = 0;
};

}  // namespace memory_lab
