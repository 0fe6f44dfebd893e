#include "core/base/text/sentences.hpp"

#include <cstddef>
#include <string>

#include "core/base/text/letters.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

constexpr std::u32string_view line_breaks = U"\n\r\u0085\u2028\u2029";
constexpr std::u32string_view terminators = U".!?…";
constexpr std::u32string_view unambiguous_terminators = U"。！？｡।॥؟۔።။។";
constexpr std::u32string_view closing_quotes = U"\"')]”’»」』）";
constexpr std::string_view abbreviations =
    " dr mr mrs ms mx prof st mt ft jr sr sra rev capt sgt lt vs etc approx dept inc ltd ave "
    "jan feb apr aug sep sept oct nov dec ";
constexpr std::string_view sentence_openers =
    " i i'm i've my the what what's where who how it it's you your call actually ";

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

bool is_listed(const std::string& word, std::string_view list) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

template <typename Test>
std::size_t skip_while(std::string_view text, std::size_t offset, Test test) {
  while (offset < text.size()) {
    const Character character = decode_utf8(text, offset);
    if (!test(character.code)) break;
    offset += character.size;
  }
  return offset;
}

/// Whether the word at `offset` shows that a sentence starts there, whatever came before.
bool opens_sentence(std::string_view text, std::size_t offset) {
  if (offset == text.size() || !is_capital(decode_utf8(text, offset).code)) return false;
  std::string word;
  const std::size_t end = read_letters(text, offset, "", word);
  return !text.substr(end).starts_with('.') && is_listed(word, sentence_openers);
}

/// Whether a dot after this word may mark an abbreviation, as in "Dr.", "J." and "e.g.".
bool is_abbreviation(std::string_view word, bool follows_dot) {
  if (word.empty()) return false;
  if (count_characters(word) > 1) return is_listed(fold(word), abbreviations);
  const char32_t code = decode_utf8(word, 0).code;
  return is_capital(code) || (follows_dot && code > '9');
}

bool is_closing_mark(char32_t code) {
  return is_among(code, terminators) || is_among(code, unambiguous_terminators) ||
         is_among(code, closing_quotes);
}

/// Where the sentence that starts at `begin` ends.
std::size_t end_of_sentence(std::string_view text, std::size_t begin) {
  std::size_t word_begin = begin;
  std::size_t end = begin;
  for (std::size_t offset = begin; offset < text.size();) {
    const auto [code, size] = decode_utf8(text, offset);
    if (kind_of(code) != CharacterKind::separator) {
      end = offset += size;
      continue;
    }
    if (is_among(code, line_breaks)) break;
    if (is_among(code, terminators) || is_among(code, unambiguous_terminators)) {
      end = skip_while(text, offset, is_closing_mark);
      const std::size_t next = skip_while(text, end, [](char32_t gap) { return gap == ' '; });
      const bool spaced = end == text.size() || is_space(decode_utf8(text, end).code);
      const bool abbreviates = text.substr(offset, end - offset) == "." &&
                               is_abbreviation(text.substr(word_begin, offset - word_begin),
                                               word_begin > begin && text[word_begin - 1] == '.');
      if (is_among(code, unambiguous_terminators) || (spaced && !abbreviates)) break;
      if ((spaced || !abbreviates) && opens_sentence(text, next)) break;
      offset = end;
    } else {
      offset += size;
      if (!is_space(code)) end = offset;
    }
    word_begin = offset;
  }
  return end;
}

}  // namespace

std::vector<std::string_view> sentences_in(std::string_view text) {
  std::vector<std::string_view> sentences;
  for (std::size_t begin = skip_while(text, 0, is_space); begin < text.size();) {
    const std::size_t end = end_of_sentence(text, begin);
    sentences.push_back(text.substr(begin, end - begin));
    begin = skip_while(text, end, is_space);
  }
  return sentences;
}

}  // namespace memory_lab
