#include "core/long_term/index/terms/stemmer.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/long_term/index/terms/word_list.hpp"

// The steps and their numbers are those of snowballstem.org/algorithms/english/stemmer.html. In the
// tables, longer endings come before the shorter ones that they hold.

namespace memory_lab {
namespace {

constexpr WordList exceptions{
    "skis:ski skies:sky dying:die lying:lie tying:tie idly:idl gently:gentl ugly:ugli early:earli "
    "only:onli singly:singl sky:sky news:news howe:howe atlas:atlas cosmos:cosmos bias:bias "
    "andes:andes"};
constexpr WordList not_verb_forms{"inning outing canning herring earring proceed exceed succeed"};
constexpr WordList derivations{
    "ational:ate tional:tion enci:ence anci:ance abli:able entli:ent ization:ize izer:ize "
    "ation:ate ator:ate alism:al aliti:al alli:al fulness:ful ousli:ous ousness:ous iveness:ive "
    "iviti:ive biliti:ble bli:ble ogi:og fulli:ful lessli:less li"};
constexpr WordList adjective_endings{
    "ational:ate tional:tion alize:al icate:ic iciti:ic ical:ic ful ness ative"};
constexpr WordList last_endings{
    "ement ment ent al ance ence er ic able ible ant ism ate iti ous ive ize ion"};

constexpr bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

/// A "y" that acts as a consonant is held as "Y" while the word is worked on.
constexpr bool is_vowel(char letter) {
  return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u' ||
         letter == 'y';
}

bool has_vowel(std::string_view letters) { return std::ranges::any_of(letters, is_vowel); }

bool ends_in_short_syllable(std::string_view word) {
  const std::size_t size = word.size();
  if (size < 2 || is_vowel(word[size - 1]) || !is_vowel(word[size - 2])) return false;
  return size == 2 || (!is_vowel(word[size - 3]) && !is_among(word[size - 1], "wxY"));
}

/// The place after the first consonant that follows a vowel, looking from `start`.
std::size_t region_from(std::string_view word, std::size_t start) {
  for (std::size_t at = start + 1; at < word.size(); ++at) {
    if (is_vowel(word[at - 1]) && !is_vowel(word[at])) return at + 1;
  }
  return word.size();
}

class Stemming {
 public:
  explicit Stemming(std::string_view word) : word_(word.substr(word.starts_with('\'') ? 1 : 0)) {
    for (std::size_t at = 0; at < word_.size(); ++at) {
      if (word_[at] == 'y' && (at == 0 || is_vowel(word_[at - 1]))) word_[at] = 'Y';
    }
    region_1_ = region_from(word_, 0);
    for (const std::string_view prefix : {"gener", "commun", "arsen"}) {
      if (word_.starts_with(prefix)) region_1_ = prefix.size();
    }
    region_2_ = region_from(word_, region_1_);
  }

  std::string stem() && {
    step_1a_plurals();
    if (!not_verb_forms.find(word_)) {
      step_1b_tenses();
      step_1c_final_y();
      step_2_derivations();
      step_3_adjectives();
      step_4_last_endings();
      step_5_final_letter();
    }
    std::ranges::replace(word_, 'Y', 'y');
    return std::move(word_);
  }

 private:
  using Ending = WordList::Entry;

  [[nodiscard]] std::string_view before(const Ending& ending) const {
    return std::string_view(word_).substr(0, word_.size() - ending.word.size());
  }

  [[nodiscard]] std::optional<Ending> ending_in(std::size_t region, WordList endings) const {
    const auto ending = endings.find_ending_of(word_);
    return ending && before(*ending).size() >= region ? ending : std::nullopt;
  }

  void replace(const Ending& ending) {
    word_.resize(before(ending).size());
    word_ += ending.replacement;
  }

  void step_1a_plurals() {
    if (const auto possessive = ending_in(0, {"'s' 's '"})) replace(*possessive);
    const auto ending = ending_in(0, {"sses:ss ied:i ies:i us:us ss:ss s"});
    if (!ending) return;
    const std::string_view rest = before(*ending);
    if (ending->word == "s" && !has_vowel(rest.substr(0, rest.size() - 1))) return;
    const bool keeps_e = ending->replacement == "i" && rest.size() < 2;
    replace(*ending);
    if (keeps_e) word_ += 'e';
  }

  void step_1b_tenses() {
    const auto ending = ending_in(0, {"eedly:ee eed:ee ingly edly ing ed"});
    if (!ending) return;
    if (ending->replacement == "ee") {
      if (before(*ending).size() >= region_1_) replace(*ending);
      return;
    }
    if (!has_vowel(before(*ending))) return;
    replace(*ending);
    const bool is_short = word_.size() == region_1_ && ends_in_short_syllable(word_);
    if (ending_in(0, {"bb dd ff gg mm nn pp rr tt"})) {
      word_.pop_back();
    } else if (is_short || ending_in(0, {"at bl iz"})) {
      word_ += 'e';
    }
  }

  void step_1c_final_y() {
    const auto ending = ending_in(2, {"y:i Y:i"});
    if (ending && !is_vowel(before(*ending).back())) replace(*ending);
  }

  void step_2_derivations() {
    const auto ending = ending_in(region_1_, derivations);
    if (!ending) return;
    if (ending->word == "ogi" && !before(*ending).ends_with('l')) return;
    if (ending->word == "li" && !is_among(before(*ending).back(), "cdeghkmnrt")) return;
    replace(*ending);
  }

  void step_3_adjectives() {
    const auto ending =
        ending_in(word_.ends_with("ative") ? region_2_ : region_1_, adjective_endings);
    if (ending) replace(*ending);
  }

  void step_4_last_endings() {
    const auto ending = ending_in(region_2_, last_endings);
    if (!ending) return;
    if (ending->word != "ion" || is_among(before(*ending).back(), "st")) replace(*ending);
  }

  void step_5_final_letter() {
    const auto ending = ending_in(region_1_, {"e l"});
    if (!ending) return;
    const std::string_view rest = before(*ending);
    const bool in_region_2 = rest.size() >= region_2_;
    const bool goes = ending->word == "e" ? in_region_2 || !ends_in_short_syllable(rest)
                                          : in_region_2 && rest.ends_with('l');
    if (goes) replace(*ending);
  }

  std::string word_;
  std::size_t region_1_ = 0;
  std::size_t region_2_ = 0;
};

}  // namespace

std::string english_stem(std::string_view word) {
  if (word.size() < 3) return std::string(word);
  if (const auto exception = exceptions.find(word)) return std::string(exception->replacement);
  return Stemming(word).stem();
}

}  // namespace memory_lab
