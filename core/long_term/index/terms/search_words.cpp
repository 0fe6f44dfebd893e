#include "core/long_term/index/terms/search_words.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

#include "core/base/text/ascii.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/date_words.hpp"
#include "core/long_term/index/terms/token_list.hpp"

namespace memory_lab {
namespace {

constexpr float other_spelling_weight = 0.5F;

using Token = TokenList::Token;
using TokenSpan = std::span<const Token>;

bool is_number(std::string_view word) { return std::ranges::all_of(word, is_ascii_digit); }

// Each of these reads one kind of thing at the start of the tokens. It visits the words for it and
// returns how many tokens it took, which is 0 if they start with something else.

std::size_t read_date(TokenSpan tokens, const WordVisitor& visit) {
  if (tokens.size() < 3 ||
      !(is_ascii_digit(tokens[0].word[0]) || is_ascii_digit(tokens[1].word[0])))
    return 0;
  const std::size_t size = tokens.size() > 3 && tokens[1].word == "of" ? 4 : 3;
  const std::string_view first = tokens[0].word;
  const std::string_view middle = tokens[size - 2].word;
  const std::string_view last = tokens[size - 1].word;
  const auto is_link = [](const Token& token) {
    return is_one_of(token.gap, {" ", ", ", "-", "/"});
  };
  if (!std::ranges::all_of(tokens.first(size - 1), is_link)) return 0;

  unsigned year = year_in(last);
  unsigned month = std::max(month_in(first), month_in(middle));
  unsigned day = day_in(month_in(first) != 0 ? middle : first);
  // "03/04/2027" is not read, because countries disagree on which number is the month.
  if (year_in(first) != 0 && is_one_of(tokens[0].gap, {"-", "/"})) {
    year = year_in(first);
    month = number_in(middle, 1, 12);
    day = day_in(last.substr(0, last.find('t', 2)));  // A time may follow, as in "04T10:30".
  }
  if (year == 0 || month == 0 || day == 0) return 0;

  const auto padded = [](unsigned number) {
    return (number < 10 ? "-0" : "-") + std::to_string(number);
  };
  visit(std::to_string(year));
  visit(month_name(month));
  visit(std::to_string(day));
  visit(std::to_string(year) + padded(month) + padded(day));
  return size;
}

std::size_t read_plain_word(TokenSpan tokens, const WordVisitor& visit) {
  if (!tokens[0].is_plain) return 0;
  visit(tokens[0].word);
  return 1;
}

/// Reads "1,200", "1,200.50" and the Indian "1,20,000".
std::size_t read_thousands(TokenSpan tokens, const WordVisitor& visit) {
  constexpr std::size_t most_groups = 8;
  if (tokens[0].word.size() > 3 || !is_number(tokens[0].word)) return 0;
  std::size_t size = 0;
  for (std::size_t next = 1; next < std::min(tokens.size(), most_groups); ++next) {
    const std::string_view word = tokens[next].word;
    const std::string_view group = word.substr(0, word.find('.'));
    const bool is_grouped = is_one_of(tokens[next - 1].gap, {",", "\u00A0", "\u2009", "\u202F"});
    if (!is_grouped || !is_number(group) || (group.size() != 2 && group.size() != 3)) break;
    if (group.size() == 3) size = next + 1;
  }
  if (size == 0) return 0;
  std::string number(tokens[0].word);
  for (const Token& token : tokens.subspan(1, size - 1)) number.append(",").append(token.word);
  visit(number);
  return size;
}

/// Returns the sign that joins two words into one, or 0 if they are separate.
char link_between(const Token& left, const Token& right) {
  if (is_one_of(left.gap, {"-", "\u2010", "\u2011"})) return '-';
  const bool joins_digits = is_ascii_digit(left.word.back()) && is_ascii_digit(right.word[0]);
  return joins_digits && is_one_of(left.gap, {":", "/"}) ? left.gap[0] : '\0';
}

void visit_with_name(std::string_view word, const WordVisitor& visit) {
  visit(word);
  // Turkish puts an ending after an apostrophe, as in "İzmir'de". The "o" of "O'Neil" is too short.
  constexpr std::size_t shortest_name = 3;
  const std::size_t apostrophe = word.find('\'');
  if (apostrophe != std::string::npos && apostrophe >= shortest_name && !is_ascii_digit(word[0]) &&
      !word.ends_with("n't")) {
    visit(word.substr(0, apostrophe));
  }
}

/// Reads one word, or several that are joined. The parts count as well as the whole.
std::size_t read_compound(TokenSpan tokens, const WordVisitor& visit) {
  visit_with_name(tokens[0].word, visit);
  std::string whole(tokens[0].word);
  std::size_t size = 1;
  for (; size < tokens.size(); ++size) {
    const char link = link_between(tokens[size - 1], tokens[size]);
    if (link == '\0') break;
    visit_with_name(tokens[size].word, visit);
    whole += link;
    whole += tokens[size].word;
  }
  if (size > 1) visit(whole);
  return size;
}

/// Returns all that is not a plain letter or digit.
std::string marks_of(std::string_view word) {
  std::string marks;
  std::ranges::copy_if(word, std::back_inserter(marks),
                       [](char byte) { return !is_ascii_digit(byte) && !is_ascii_lower(byte); });
  return marks;
}

}  // namespace

void visit_words(std::string_view text, const WordVisitor& visit) {
  const TokenList list(text);
  for (TokenSpan tokens = list.tokens(); !tokens.empty();) {
    std::size_t size = read_date(tokens, visit);
    if (size == 0) size = read_plain_word(tokens, visit);
    if (size == 0) size = read_thousands(tokens, visit);
    if (size == 0) size = read_compound(tokens, visit);
    tokens = tokens.subspan(size);
  }
}

std::vector<std::string> search_words(std::string_view text) {
  std::vector<std::string> words;
  visit_words(text, [&](std::string_view word) {
    if (!is_stop_word(word)) words.emplace_back(word);
  });
  return words;
}

std::string plain_spelling(std::string_view word) {
  // "4th" is the same day as "4".
  if (const unsigned day = day_in(word); day != 0 && !is_number(word)) return std::to_string(day);

  std::string plain = without_accents(word);
  if (plain.empty() || !is_ascii_digit(plain[0]) || !is_ascii_digit(plain.back())) {
    std::erase(plain, '-');
    return plain;
  }
  // "555-0142" is the number 5550142, but "3-4" is not 34.
  constexpr std::size_t shortest_phone_number = 8;
  const bool is_long = plain.size() >= shortest_phone_number;
  std::erase_if(plain,
                [&](char byte) { return byte == ',' || byte == '\'' || (is_long && byte == '-'); });
  return plain;
}

float spelling_weight(std::string_view query_word, std::string_view word) {
  return marks_of(query_word) == marks_of(word) ? 1 : other_spelling_weight;
}

}  // namespace memory_lab
