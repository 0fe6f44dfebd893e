#include "core/long_term/index/terms/token_list.hpp"

#include <algorithm>

#include "core/base/text/ascii.hpp"
#include "core/base/text/letters.hpp"
#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

constexpr bool ends_a_plain_word(char byte) {
  return byte == ' ' || byte == ',' || byte == '.' || byte == '!' || byte == '?';
}

/// Returns the signs that make the letter before `end` a name or a grade, as in "C++" and "A+".
std::string_view signs_at(std::string_view text, std::size_t end) {
  const std::string_view rest = text.substr(end);
  if (rest.starts_with("++")) return "++";
  if (rest.starts_with("♯") || rest.starts_with('#')) return "#";
  return rest.starts_with('+') && kind_at(rest, 1) != CharacterKind::letter ? "+" : "";
}

}  // namespace

TokenList::TokenList(std::string_view text) {
  append_ascii_lower(text_, text);
  text = text_;
  constexpr std::size_t bytes_per_short_word = 4;
  tokens_.reserve(text.size() / bytes_per_short_word);

  for (std::size_t begin = 0; begin < text.size();) {
    std::size_t end = begin;
    while (end < text.size() && is_ascii_lower(text[end])) ++end;
    if (end < text.size() && !ends_a_plain_word(text[end])) {
      begin = read_with_tokenizer(begin);
      continue;
    }
    if (end > begin) add({.word = {&text[begin], end - begin}, .is_plain = true}, begin, end);
    begin = end + 1;
  }
}

std::size_t TokenList::read_with_tokenizer(std::size_t offset) {
  const std::string_view text = text_;
  const std::string_view piece = text.substr(offset, text.find(' ', offset) - offset);
  for (Tokenizer tokenizer(piece); tokenizer.next();) {
    const auto [folded, begin, end] = tokenizer.word();
    const bool is_one_letter = folded.size() == 1 && !is_ascii_digit(folded[0]);
    const std::string_view signs = is_one_letter ? signs_at(piece, end) : "";
    std::string_view word = piece.substr(begin, folded.size());
    if (word != folded || !signs.empty()) word = respelled_.emplace_front(folded).append(signs);
    add({.word = word}, offset + begin, offset + end);
  }
  return offset + piece.size();
}

void TokenList::add(Token token, std::size_t begin, std::size_t end) {
  // The pairs of an unspaced script overlap, and so have no gap.
  if (!tokens_.empty() && begin > last_end_) {
    tokens_.back().gap = {&text_[last_end_], begin - last_end_};
  }
  tokens_.push_back(token);
  last_end_ = end;
}

}  // namespace memory_lab
