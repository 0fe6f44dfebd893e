#include "core/base/text/words.hpp"

#include <algorithm>

#include "core/base/text/ascii.hpp"
#include "core/base/text/letters.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

constexpr bool is_unspaced(CharacterKind kind) {
  return kind == CharacterKind::ideograph || kind == CharacterKind::unspaced;
}

/// Takes a folded word: "sam's" gives "sam", "i'm" gives "i", and the French "l'école" gives
/// "école".
std::string_view without_clitics(std::string_view word) {
  const std::size_t apostrophe = word.rfind('\'');
  if (apostrophe == std::string_view::npos || apostrophe == 0) return word;
  if (is_one_of(word.substr(apostrophe + 1), {"s", "m", "d", "re", "ve", "ll"}))
    word = word.substr(0, apostrophe);
  const bool is_elided =
      word.size() > 1 && word[1] == '\'' && (word[0] == 'l' || word[0] == 'd' || word[0] == 'j');
  return is_elided ? word.substr(2) : word;
}

}  // namespace

bool Tokenizer::next() {
  while (resume_ < text_.size()) {
    if (text_[resume_] == ' ') {
      ++resume_;
      continue;
    }
    const Character character = decode_utf8(text_, resume_);
    const CharacterKind kind = kind_of(character.code);
    folded_.clear();
    begin_ = resume_;
    if (is_unspaced(kind)) {
      if (read_unspaced()) return true;
    } else if (kind == CharacterKind::letter) {
      read_spaced_word();
      if (!folded_.empty()) return true;
      resume_ = begin_ + character.size;
    } else if (kind == CharacterKind::pictograph) {
      resume_ = end_ = read_character(text_, begin_, folded_);
      return true;
    } else {
      resume_ += character.size;
    }
  }
  return false;
}

void Tokenizer::read_spaced_word() {
  end_ = read_letters(text_, begin_, "", folded_);
  while (end_ > begin_ && end_ + 1 < text_.size() && text_[end_] == '.' &&
         is_ascii_digit(text_[end_ - 1]) && is_ascii_digit(text_[end_ + 1])) {
    folded_ += '.';
    end_ = read_letters(text_, end_ + 1, "", folded_);
  }
  if (const auto bare = without_clitics(folded_); bare.size() < folded_.size())
    folded_ = std::string(bare);
  resume_ = end_;
}

bool Tokenizer::read_unspaced() {
  end_ = read_character(text_, begin_, folded_);
  const bool has_neighbour = is_unspaced(kind_at(text_, end_));
  const bool stands_alone = !has_neighbour && !emitted_in_bigram_;
  if (!emitted_unigram_ && (stands_alone || kind_at(text_, begin_) == CharacterKind::ideograph)) {
    emitted_unigram_ = true;
    return true;
  }
  resume_ = end_;
  emitted_unigram_ = false;
  emitted_in_bigram_ = has_neighbour;
  if (has_neighbour) end_ = read_character(text_, end_, folded_);
  return has_neighbour;
}

std::vector<std::string> content_words(std::string_view text) {
  std::vector<std::string> words;
  for (Tokenizer tokenizer(text); tokenizer.next();) {
    const std::string_view word = tokenizer.word().folded;
    if (!is_stop_word(word)) words.emplace_back(word);
  }
  return words;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string spaced_words(std::string_view text) {
  std::string words = " ";
  for (Tokenizer tokenizer(text); tokenizer.next();) words.append(tokenizer.word().folded) += ' ';
  return words;
}

}  // namespace memory_lab
