#include "core/language/answer_checks.hpp"

#include <algorithm>
#include <cstddef>

#include "core/language/predicates.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern listener = "you|your";
constexpr Pattern place_word =
    "in|at|on|to|from|near|under|behind|beside|by|inside|outside|above|below|opposite|upstairs|"
    "downstairs|here|there|home";

bool has_time(Terms terms) {
  using namespace word_classes;
  return std::ranges::any_of(terms, is_number) || contains(terms, weekday) ||
         contains(terms, month) || contains(terms, time_of_day) ||
         contains(terms,
                  "april|may|june|next|last|ago|every|yesterday|after|before|when|daily|christmas|"
                  "easter");
}

/// Whether the thing asked about belongs to someone else, as in "Tom's favourite colour".
bool has_other_owner(Terms terms, const Stems& asked) {
  const std::size_t apostrophe = position_of(terms, "'s");
  if (apostrophe == 0 || apostrophe == terms.size()) return false;
  const Term& owner = terms[apostrophe - 1];
  const Stems owned = key_words(at_most(terms.subspan(apostrophe + 1), 2));
  return owner.folded != "user" && !has(asked, stem_of(owner)) &&
         std::ranges::any_of(owned, [&](const std::string& stem) { return has(asked, stem); });
}

}  // namespace

bool could_answer(Terms terms, Terms question) {
  if (starts_with(question, "where"))
    return contains(terms, place_word) || starts_with(terms, "[my] home") || shows_name(terms);
  if (starts_with(question, "(what|which) (colour|color)")) {
    return contains(terms, "colour|color") || contains(terms, word_classes::colour);
  }
  if (starts_with(question, "when|[on|at] (what|which) (time|day|date|night)"))
    return has_time(terms);
  if (starts_with(question, "how (many|old)")) {
    return std::ranges::any_of(terms, is_number) || contains(terms, "a|an|no|only");
  }
  return true;
}

bool asks_for_kind(const Question& question) {
  return !key_words(kind_asked_for(question.terms)).empty();
}

bool asks_for_name(const Question& question) {
  return contains(question.terms, "name|names|called|named");
}

bool shows_name(Terms terms) {
  return contains(terms, "name|names|named|called") || has_proper_noun(terms.subspan(1));
}

bool may_hold_name(Terms terms) {
  const bool writes_lower_case = terms[0].word_shape != WordShape::capital;
  return shows_name(terms) || writes_lower_case ||
         (has_proper_noun(terms.first(1)) && starts_with(terms, "* [*] (is|,) my"));
}

bool is_about_same_person(Terms sentence, const Question& asked, const Stems& topic,
                          bool addresses_user) {
  const Terms question = asked.terms;
  if (!contains(question, speaker)) {
    return !contains(question, listener) || (!addresses_user && contains(sentence, listener));
  }
  if (has_other_owner(sentence, topic)) return false;
  if (addresses_user) return contains(sentence, listener) && !contains(sentence, "my");
  const bool asks_about_companion = mentions_companion(question) || starts_with(question, "who") ||
                                    mentions_companion(terms_in(asked.subject, asked.subject));
  if (asks_about_companion || contains(sentence, "i|we|user") || contains(question, "have|own"))
    return true;
  const bool asks_about_doing =
      contains(question, "i|we") || wording_of_noun(terms_in(asked.attribute, asked.attribute));
  const bool has_other_subject =
      starts_with(sentence, "he|she|they|his|her|their|you") ||
      (sentence[0].word_shape == WordShape::capital && !starts_with(sentence, "my|our|it|the") &&
       sentence.size() > 1 && sentence[1].folded.ends_with('s') && !starts_with(sentence, "* is"));
  return !asks_about_doing || !(has_other_subject || mentions_companion(at_most(sentence, 4)));
}

}  // namespace memory_lab
