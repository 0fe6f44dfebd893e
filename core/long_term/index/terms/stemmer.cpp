#include "core/long_term/index/terms/stemmer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "core/base/text/words.hpp"

// The steps and their numbers are those of snowballstem.org/algorithms/english/stemmer.html. The
// first rule that matches is used, so in each table "ement" must come before "ment".

namespace memory_lab {
namespace {

struct Rule {
  std::string_view suffix;
  std::string_view replacement;
};

/// These rules match whole words, and replace all of the steps.
constexpr auto exceptions = std::to_array<Rule>({
    {"skis", "ski"},
    {"skies", "sky"},
    {"dying", "die"},
    {"lying", "lie"},
    {"tying", "tie"},
    {"idly", "idl"},
    {"gently", "gentl"},
    {"ugly", "ugli"},
    {"early", "earli"},
    {"only", "onli"},
    {"singly", "singl"},
    {"sky", "sky"},
    {"news", "news"},
    {"howe", "howe"},
    {"atlas", "atlas"},
    {"cosmos", "cosmos"},
    {"bias", "bias"},
    {"andes", "andes"},
});
constexpr auto possessives = std::to_array<Rule>({{"'s'", ""}, {"'s", ""}, {"'", ""}});
constexpr auto plurals = std::to_array<Rule>(
    {{"sses", "ss"}, {"ied", "i"}, {"ies", "i"}, {"us", "us"}, {"ss", "ss"}, {"s", ""}});
constexpr auto tenses = std::to_array<Rule>({
    {"eedly", "ee"},
    {"eed", "ee"},
    {"ingly", ""},
    {"edly", ""},
    {"ing", ""},
    {"ed", ""},
});
constexpr auto final_y = std::to_array<Rule>({{"y", "i"}, {"Y", "i"}});
constexpr auto final_letters = std::to_array<Rule>({{"e", ""}, {"l", ""}});
constexpr auto derivations = std::to_array<Rule>({
    {"ational", "ate"}, {"tional", "tion"}, {"enci", "ence"},   {"anci", "ance"},
    {"abli", "able"},   {"entli", "ent"},   {"ization", "ize"}, {"izer", "ize"},
    {"ation", "ate"},   {"ator", "ate"},    {"alism", "al"},    {"aliti", "al"},
    {"alli", "al"},     {"fulness", "ful"}, {"ousli", "ous"},   {"ousness", "ous"},
    {"iveness", "ive"}, {"iviti", "ive"},   {"biliti", "ble"},  {"bli", "ble"},
    {"ogi", "og"},      {"fulli", "ful"},   {"lessli", "less"}, {"li", ""},
});
constexpr auto adjective_endings = std::to_array<Rule>({
    {"ational", "ate"},
    {"tional", "tion"},
    {"alize", "al"},
    {"icate", "ic"},
    {"iciti", "ic"},
    {"ical", "ic"},
    {"ful", ""},
    {"ness", ""},
    {"ative", ""},
});
constexpr auto last_endings = std::to_array<Rule>({
    {"ement", ""},
    {"ment", ""},
    {"ent", ""},
    {"al", ""},
    {"ance", ""},
    {"ence", ""},
    {"er", ""},
    {"ic", ""},
    {"able", ""},
    {"ible", ""},
    {"ant", ""},
    {"ism", ""},
    {"ate", ""},
    {"iti", ""},
    {"ous", ""},
    {"ive", ""},
    {"ize", ""},
    {"ion", ""},
});

constexpr bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

/// A "y" that acts as a consonant is held as "Y" while the word is worked on.
constexpr bool is_vowel(char letter) {
  return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u' ||
         letter == 'y';
}

bool ends_with_any(std::string_view word, std::initializer_list<std::string_view> suffixes) {
  return std::ranges::any_of(suffixes, [&](auto suffix) { return word.ends_with(suffix); });
}

bool has_vowel(std::string_view letters) { return std::ranges::any_of(letters, is_vowel); }

bool ends_in_short_syllable(std::string_view word) {
  const std::size_t size = word.size();
  if (size < 2 || is_vowel(word[size - 1]) || !is_vowel(word[size - 2])) return false;
  return size == 2 || (!is_vowel(word[size - 3]) && !is_among(word[size - 1], "wxY"));
}

/// Returns the position after the first consonant that follows a vowel, searching from `start`.
std::size_t region_from(std::string_view word, std::size_t start) {
  for (std::size_t at = start + 1; at < word.size(); ++at) {
    if (is_vowel(word[at - 1]) && !is_vowel(word[at])) return at + 1;
  }
  return word.size();
}

class Stemmer {
 public:
  explicit Stemmer(std::string_view word) : word_(word.substr(word.starts_with('\'') ? 1 : 0)) {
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
    if (!is_one_of(word_, {"inning", "outing", "canning", "herring", "earring", "proceed", "exceed",
                           "succeed"})) {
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
  [[nodiscard]] std::string_view before(const Rule& rule) const {
    return std::string_view(word_).substr(0, word_.size() - rule.suffix.size());
  }

  /// Returns the first rule that matches, provided that its suffix starts at or after `region`.
  [[nodiscard]] std::optional<Rule> match(std::size_t region, std::span<const Rule> rules) const {
    for (const Rule& rule : rules) {
      if (!word_.ends_with(rule.suffix)) continue;
      return before(rule).size() >= region ? std::optional(rule) : std::nullopt;
    }
    return std::nullopt;
  }

  void replace(const Rule& rule) {
    word_.resize(before(rule).size());
    word_ += rule.replacement;
  }

  void step_1a_plurals() {
    if (const auto possessive = match(0, possessives)) replace(*possessive);
    const auto rule = match(0, plurals);
    if (!rule) return;
    const std::string_view rest = before(*rule);
    if (rule->suffix == "s" && !has_vowel(rest.substr(0, rest.size() - 1))) return;
    const bool keeps_e = rule->replacement == "i" && rest.size() < 2;
    replace(*rule);
    if (keeps_e) word_ += 'e';
  }

  void step_1b_tenses() {
    const auto rule = match(0, tenses);
    if (!rule) return;
    if (rule->replacement == "ee") {
      if (before(*rule).size() >= region_1_) replace(*rule);
      return;
    }
    if (!has_vowel(before(*rule))) return;
    replace(*rule);
    const bool is_short = word_.size() == region_1_ && ends_in_short_syllable(word_);
    if (ends_with_any(word_, {"bb", "dd", "ff", "gg", "mm", "nn", "pp", "rr", "tt"})) {
      word_.pop_back();
    } else if (is_short || ends_with_any(word_, {"at", "bl", "iz"})) {
      word_ += 'e';
    }
  }

  void step_1c_final_y() {
    const auto rule = match(2, final_y);
    if (rule && !is_vowel(before(*rule).back())) replace(*rule);
  }

  void step_2_derivations() {
    const auto rule = match(region_1_, derivations);
    if (!rule) return;
    if (rule->suffix == "ogi" && !before(*rule).ends_with('l')) return;
    if (rule->suffix == "li" && !is_among(before(*rule).back(), "cdeghkmnrt")) return;
    replace(*rule);
  }

  void step_3_adjectives() {
    const auto rule = match(word_.ends_with("ative") ? region_2_ : region_1_, adjective_endings);
    if (rule) replace(*rule);
  }

  void step_4_last_endings() {
    const auto rule = match(region_2_, last_endings);
    if (!rule) return;
    if (rule->suffix != "ion" || is_among(before(*rule).back(), "st")) replace(*rule);
  }

  void step_5_final_letter() {
    const auto rule = match(region_1_, final_letters);
    if (!rule) return;
    const std::string_view rest = before(*rule);
    const bool in_region_2 = rest.size() >= region_2_;
    const bool is_removed = rule->suffix == "e" ? in_region_2 || !ends_in_short_syllable(rest)
                                                : in_region_2 && rest.ends_with('l');
    if (is_removed) replace(*rule);
  }

  std::string word_;
  std::size_t region_1_ = 0;
  std::size_t region_2_ = 0;
};

}  // namespace

std::string english_stem(std::string_view word) {
  if (word.size() < 3) return std::string(word);
  const auto exception = std::ranges::find(exceptions, word, &Rule::suffix);
  if (exception != exceptions.end()) return std::string(exception->replacement);
  return Stemmer(word).stem();
}

}  // namespace memory_lab
