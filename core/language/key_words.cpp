#include "core/language/key_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>

#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/slots.hpp"

namespace memory_lab {
namespace {

/// Words of a question that its answer need not repeat.
constexpr Pattern asking_words =
    "'s|many|much|kind|kinda|type|sort|will|again|still|now|exactly|ever|got|user|called|named|"
    "anything|wat|wich|r|u|ah|lol|know|tell|ok|okay|remember|remind|please|cómo|dónde|quién|où|qui|"
    "wer|"
    "onde|кто|"
    "какой|какая|哪|里|谁|何|多|少|几|で|す|か|ど|こ";

/// Each row has words that a question may use, and words that an answer may use in their place.
constexpr auto related_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"job work occupation", "job work employed shifts internship intern"},
    {"study studies major degree course subject", "study studies major degree student masters phd"},
    {"live home address", "live home moved staying"},
    {"hometown origin", "hometown born grew originally raised"},
    {"age old", "age old turned"},
    {"fly flight", "fly flight"},
    {"scared afraid fear phobia", "scared afraid fear terrified phobia"},
    {"allergy allergic eat", "allergy allergies allergic intolerant"},
    {"born birth birthday", "born birth birthday"},
    {"cost charge pay paid price earn", "cost charge pay paid price earn"},
    {"car drive", "car drive"},
    {"exam test", "exam test midterm final"},
    {"due deadline", "due deadline"},
    {"thesis dissertation", "thesis dissertation"},
    {"uni university college", "uni university college student"},
    {"like love enjoy favourite", "love favourite preferred support fan"},
    {"favourite", "like best enjoy obsessed favrite usual"},
    {"hate dislike", "hate dislike stand"},
    {"buy", "bought"},
    {"people person", "participants members guests"},
    {"present gift", "bought"},
    {"go", "went going"},
    {"teach", "taught"},
    {"run", "ran"},
    {"take", "took"},
    {"grow", "grew raised"},
    {"meet", "met"},
    {"break", "broke"},
    {"win", "won"},
    {"write", "wrote"},
    {"lose", "lost"},
    {"leave", "left"},
    {"find", "found"},
    {"sell", "sold"},
    {"lend", "lent"},
    {"bring carry", "brought"},
    {"build", "built"},
    {"eat", "ate"},
    {"sleep", "slept"},
    {"see", "saw seen"},
    {"make", "made"},
    {"give", "gave"},
    {"spend", "spent"},
    {"choose pick", "chose picked"},
    {"book reserve", "booked reserved"},
    {"cry", "cried"},
    {"operation surgery", "operation surgery"},
    {"driver drive", "drove"},
    {"learn", "learnt"},
    {"die dead pass", "died passed"},
});

const std::map<std::string, Stems>& answering_stems() {
  static const std::map<std::string, Stems> table = [] {
    std::map<std::string, Stems> built;
    for (const auto& [asking, answering] : related_words) {
      const Stems answers = key_words(answering);
      for (const std::string& stem : key_words(asking)) {
        built[stem].insert(built[stem].end(), answers.begin(), answers.end());
      }
    }
    return built;
  }();
  return table;
}

}  // namespace

std::string stem_of(const Term& term) {
  std::string word = term.folded;
  if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
  word = comparable(word);
  for (const std::string_view ending : {"ing", "ed", "e"}) {
    if (word.size() > ending.size() + 2 && word.ends_with(ending)) {
      word.resize(word.size() - ending.size());
    }
  }
  if (word.size() > 3 && word.back() == 'i') word.back() = 'y';
  const bool doubled = word.size() > 3 && word.back() == word[word.size() - 2];
  if (doubled && word.back() >= 'a' && word.back() <= 'z') word.pop_back();
  return word;
}

Stems key_words(Terms terms) {
  Stems stems;
  for (const Term& term : terms) {
    if (is_word(term) && !is_stop_word(term.folded) && !starts_with({&term, 1}, asking_words)) {
      stems.push_back(stem_of(term));
    }
  }
  return stems;
}

Stems key_words(std::string_view text) { return key_words(terms_in(text, text)); }

bool has(const Stems& stems, const std::string& stem) {
  return std::ranges::find(stems, stem) != stems.end();
}

bool shares_any(const Stems& stems, const Stems& others) {
  return std::ranges::any_of(others, [&](const std::string& stem) { return has(stems, stem); });
}

const Stems& other_words_for(const std::string& stem) {
  static const Stems none;
  const auto found = answering_stems().find(stem);
  return found == answering_stems().end() ? none : found->second;
}

bool is_near_spelling(std::string_view one, std::string_view other) {
  if (std::min(one.size(), other.size()) < 3 || one[0] != other[0]) return false;
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  const bool swapped =
      one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
  return swapped || (one.size() <= 1 && other.size() <= 1);
}

bool covers(const Stems& stems, const std::string& stem) {
  // Short words and numbers that differ in one character are different words.
  constexpr std::size_t shortest_misspelt = 6;
  const bool may_be_misspelt =
      stem.size() >= shortest_misspelt && stem.find_first_of("0123456789") == std::string::npos;
  return shares_any(stems, other_words_for(stem)) ||
         std::ranges::any_of(stems, [&](const std::string& own) {
           return own == stem || (may_be_misspelt && is_near_spelling(own, stem));
         });
}

bool resembles(const Stems& stems, const std::string& stem) {
  // A shorter start is often shared by chance, as in "car" and "card".
  constexpr std::size_t shortest_root = 5;
  return covers(stems, stem) || std::ranges::any_of(stems, [&](const std::string& own) {
           const bool is_compound = stem.size() > 2 && own.size() > stem.size() + 3;
           // A drummer is on drums.
           const bool is_doer = own.size() > 3 && stem.size() <= own.size() + 3 &&
                                stem.starts_with(own) && stem.ends_with("er");
           const bool is_abbreviation = stem.size() == 4 && own.size() > 6 && own.starts_with(stem);
           return is_doer || is_abbreviation || (is_compound && own.ends_with(stem)) ||
                  (std::min(own.size(), stem.size()) >= shortest_root &&
                   (own.starts_with(stem) || stem.starts_with(own)));
         });
}

}  // namespace memory_lab
