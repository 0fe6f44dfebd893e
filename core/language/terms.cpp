#include "core/language/terms.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/text/letters.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

struct Contraction {
  std::string_view spelling;
  std::string_view first;
  std::string_view second;
};

/// Irregular contractions, and those that people type without the apostrophe.
constexpr auto whole_words = std::to_array<Contraction>({
    {"can't", "can", "not"},   {"cant", "can", "not"},     {"cannot", "can", "not"},
    {"won't", "will", "not"},  {"dont", "do", "not"},      {"doesnt", "does", "not"},
    {"isnt", "is", "not"},     {"didnt", "did", "not"},    {"im", "i", "am"},
    {"ive", "i", "have"},      {"whats", "what", "is"},    {"what's", "what", "is"},
    {"who's", "who", "is"},    {"where's", "where", "is"}, {"wats", "what", "is"},
    {"wheres", "where", "is"}, {"how's", "how", "is"},     {"when's", "when", "is"},
    {"it's", "it", "is"},      {"he's", "he", "is"},       {"she's", "she", "is"},
    {"that's", "that", "is"},  {"thats", "that", "is"},    {"shes", "she", "is"},
    {"hes", "he", "is"},       {"whos", "who", "is"},      {"whens", "when", "is"},
    {"theyre", "they", "are"}, {"havent", "have", "not"},  {"wasnt", "was", "not"},
    {"arent", "are", "not"},
});

constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"n't", "not"},
    {"'m", "am"},
    {"'re", "are"},
    {"'ve", "have"},
    {"'d", "would"},
    {"'ll", "will"},
    {"'s", "'s"},
});

WordShape word_shape_of(char32_t code) {
  constexpr char32_t first_caseless_script = 0x590;
  if (is_capital(code)) return WordShape::capital;
  const bool is_extended_latin_or_greek = code >= 0x1E00 && code <= 0x1FFF;
  const bool is_fullwidth_latin = code >= 0xFF41 && code <= 0xFF5A;
  const bool cased = (code > '9' && code < first_caseless_script) || is_extended_latin_or_greek ||
                     is_fullwidth_latin;
  return cased ? WordShape::lower_case : WordShape::caseless;
}

/// Adds the word, as two terms if it is a contraction.
void add_word(std::string_view text, Term word, std::vector<Term>& terms) {
  std::string_view second;
  const auto whole = std::ranges::find(whole_words, word.folded, &Contraction::spelling);
  const bool family_name =
      word.folded == "im" && word.word_shape == WordShape::capital && !terms.empty() &&
      (terms.back().word_shape == WordShape::capital || terms.back().folded == "is");
  if (whole != whole_words.end() && !family_name) {
    word.folded = whole->first;
    second = whole->second;
  }
  for (const auto& [ending, meaning] : endings) {
    if (!second.empty() || word.folded == ending || !word.folded.ends_with(ending)) continue;
    word.folded.resize(word.folded.size() - ending.size());
    second = meaning;
  }
  const std::size_t end = word.end;
  if (!second.empty()) {
    const std::string_view spelling = text.substr(word.begin, end - word.begin);
    word.end = word.begin + clip_characters(spelling, count_characters(word.folded)).size();
  }
  const std::size_t middle = word.end;
  terms.push_back(std::move(word));
  if (!second.empty()) terms.push_back({std::string(second), middle, end, WordShape::lower_case});
}

/// Reads the signs that end "C++", "C#", "50%" and the blood type "O-".
std::size_t read_signs(std::string_view text, std::size_t offset, std::string& folded) {
  const bool may_be_negative =
      folded == "ab" || (folded.size() == 1 && folded[0] >= 'a' && folded != "i");
  const std::size_t end =
      std::min(text.find_first_not_of(may_be_negative ? "+#%-" : "+#%", offset), text.size());
  folded += text.substr(offset, end - offset);
  return end;
}

}  // namespace

std::vector<Term> terms_in(std::string_view text, std::string_view part) {
  auto offset = static_cast<std::size_t>(part.data() - text.data());
  text = text.substr(0, offset + part.size());
  std::vector<Term> terms;
  while (offset < text.size()) {
    const auto [code, size] = decode_utf8(text, offset);
    const CharacterKind kind = kind_of(code);
    if (is_space(code) || kind == CharacterKind::invisible) {
      offset += size;
      continue;
    }
    Term term{.begin = offset};
    offset = read_character(text, offset, term.folded);
    if (kind == CharacterKind::letter) {
      offset = read_letters(text, offset, ".-_/@", term.folded);
      offset = read_signs(text, offset, term.folded);
      term.word_shape = word_shape_of(code);
    } else if (kind == CharacterKind::ideograph || kind == CharacterKind::unspaced) {
      term.word_shape = WordShape::caseless;
    }
    term.end = offset;
    add_word(text, std::move(term), terms);
  }
  for (Term& term : terms) term.bloom_filter.add(term.folded);
  return terms;
}

std::string_view source_text(std::string_view text, Terms terms) {
  return text.substr(terms.front().begin, terms.back().end - terms.front().begin);
}

std::string folded_text(Terms terms) {
  std::string text;
  std::size_t previous_end = 0;
  for (const Term& term : terms) {
    if (!text.empty() && term.begin != previous_end) text += ' ';
    text += term.folded;
    previous_end = term.end;
  }
  return text;
}

}  // namespace memory_lab
