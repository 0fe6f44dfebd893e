#include "core/language/word_classes.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace memory_lab {
namespace {

using namespace word_classes;

bool is_clock_time(Terms terms) {
  const std::string& word = terms[0].folded;
  return is_number(terms[0]) && (word.ends_with("am") || word.ends_with("pm") ||
                                 starts_with(terms, "* (am|pm|o'clock|: *)"));
}

bool is_day(Terms value) {
  const auto is_ordinal = [](const Term& term) {
    return term.word_shape == WordShape::caseless && is_number(term) && term.folded.ends_with("th");
  };
  const bool has_number = std::ranges::any_of(value, is_number);
  return contains(value, weekday) || contains(value, month) ||
         (has_number && contains(value, "april|may|june")) ||
         contains(value, "(next|this) (week|month)") || is_ordinal(value.back());
}

}  // namespace

bool starts_with_companion(Terms terms) {
  return starts_with(terms, pet) || starts_with(terms, man) || starts_with(terms, woman) ||
         starts_with(terms, other_person);
}

bool mentions_companion(Terms terms) {
  for (; !terms.empty(); terms = terms.subspan(1)) {
    if (starts_with_companion(terms)) return true;
  }
  return false;
}

bool has_proper_noun(Terms words) {
  return std::ranges::any_of(words, [](const Term& term) {
    return term.word_shape == WordShape::capital && term.folded != "i";
  });
}

bool is_number(const Term& term) {
  // Only the tens of "forty-two" are tested.
  if (const std::size_t tens = term.folded.find("ty-"); tens != std::string::npos) {
    const std::string_view word = std::string_view(term.folded).substr(0, tens + 2);
    return std::ranges::any_of(terms_in(word, word), is_number);
  }
  return term.folded.find_first_of("0123456789") != std::string::npos ||
         starts_with({&term, 1},
                     "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|"
                     "fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|"
                     "fifty|sixty|seventy|eighty|ninety");
}

ValueSort sort_of(Terms value) {
  if (value.size() > 1) skip(value, "in|on|at|a|an|the");
  if (value.empty()) return ValueSort::other;
  if (is_day(value)) return ValueSort::day;
  if (is_clock_time(value)) return ValueSort::clock_time;
  if (is_number(value[0])) return ValueSort::number;
  if (value[0].word_shape != WordShape::lower_case) return ValueSort::proper_noun;
  return value.size() <= 2 && ends_with(value, colour) ? ValueSort::colour : ValueSort::other;
}

bool is_description(Terms value) {
  if (value.empty() || value[0].word_shape != WordShape::lower_case) return false;
  // "About bees" gives a subject, but "about ten" is a guess.
  if (starts_with(value, "a|an|the") || (starts_with(value, "about *") && !is_number(value[1])))
    return false;
  constexpr auto endings = std::to_array<std::string_view>(
      {"ing", "ed", "ly", "ful", "ous", "ive", "less", "able", "ible"});
  const std::string& word = value[0].folded;
  return std::ranges::any_of(endings, [&](std::string_view end) { return word.ends_with(end); }) ||
         starts_with(value,
                     "very|so|too|quite|pretty|almost|about|old|new|young|big|small|huge|tiny|tall|"
                     "long|short|fast|slow|good|bad|great|nice|fine|cute|happy|sad|sick|ill|busy|"
                     "lazy|noisy|quiet|clean|dirty|hot|cold|warm|late|early|hard|easy|cheap|full|"
                     "empty|broken|frozen|stuck|gone|lost|"
                     "okay|ok|cool|fun|true|funny|weird|awesome|tough|really|just|kinda|"
                     "dead|down|up|out|off|over|ready|due|wrong|right|asleep|deaf|shy");
}

}  // namespace memory_lab
