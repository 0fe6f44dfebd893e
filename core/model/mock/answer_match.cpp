#include "core/model/mock/answer_match.hpp"

#include <algorithm>
#include <cstddef>

#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/statements.hpp"
#include "core/language/word_classes.hpp"
#include "core/model/mock/caveats.hpp"

namespace memory_lab {
namespace {

constexpr Pattern speaker = "i|my|me|we|our|mine|user";
constexpr Pattern listener = "you|your";
constexpr Pattern ends_category = "is|are|am|was|were|do|does|did|can|have|has|will|i|my|we";
/// These words say little about which sentence is meant.
constexpr Pattern general_word =
    "address|number|code|date|time|day|get|go|going|take|taking|make|use|using|usually|normally|"
    "often|say|said|mention|mentioned|start|started|currently|doing|like|living|planning|want|"
    "year|next|last|back|new|current|live|best|little|older|younger|big";
constexpr Pattern tells_job =
    "(is|was|'s) (a|an|* (at|in))|works|worked|job|teaches|drives|runs|owns";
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

bool is_capital(const Term& term) {
  return term.word_shape == WordShape::capital && term.folded != "i";
}

bool shows_name(Terms terms) {
  return contains(terms, "name|names|named|called") ||
         std::ranges::any_of(terms.subspan(1), is_capital);
}

bool has_name(Terms terms) {
  // Someone who writes no capitals gives no sign of a name.
  const bool writes_lower_case = terms[0].word_shape != WordShape::capital;
  return shows_name(terms) || writes_lower_case ||
         (is_capital(terms[0]) && starts_with(terms, "* [*] (is|,) my"));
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

AnswerMatch::AnswerMatch(const Question& question)
    : question_(question), asks_for_name_(contains(question.terms, "name|names|called|named")) {
  Terms rest = question.terms;
  if (skip(rest, "[in|on|at|for|to] (what|which) [kinda|(kind|type|sort) of]")) {
    const std::size_t size = position_of(at_most(rest, 3), ends_category);
    if (size < 3 && size < rest.size()) {
      category_ = key_words(rest.first(size));
      rest = rest.subspan(size);
    }
  }
  skip(rest, "how (long|far|often)");
  add_key_words(rest);
  if (words_.empty()) {
    for (const std::string& stem : category_) words_.push_back({stem});
  }
  if (words_.empty() && question.attribute != attributes::name) {
    for (const std::string& stem : key_words(question.attribute)) words_.push_back({stem});
  }
}

void AnswerMatch::add_key_words(Terms terms) {
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const Terms word = terms.subspan(at, 1);
    if (key_words(word).empty() || starts_with(word, "name|names")) continue;
    const Stems next = key_words(at_most(terms.subspan(at + 1), 1));
    const bool is_superlative = ends_with(terms.first(at), "the") && word[0].folded.size() > 5 &&
                                word[0].folded.ends_with("est");
    const bool is_essential = starts_with_companion(word) || is_superlative ||
                              starts_with(word, "favourite|favorite|fav") ||
                              word[0].word_shape != WordShape::lower_case;
    const bool is_favourite = ends_with(terms.first(at), "favourite|favorite|fav");
    // "My sister is a nurse" gives her job without the word.
    const bool is_implied =
        !question_.subject.empty() && starts_with(word, "job|work|living|occupation");
    words_.push_back(
        {.stem = stem_of(word[0]),
         .head = next.empty() || is_essential ? "" : next[0],
         .is_optional = is_implied || (starts_with(word, general_word) && !is_favourite),
         .is_required = starts_with_companion(word) || (at > 0 && is_capital(word[0]))});
  }
}

Stems AnswerMatch::topic() const {
  Stems stems;
  for (const KeyWord& word : words_) stems.push_back(word.stem);
  return stems;
}

/// "Rehearsal is at 7" answers a question about "choir rehearsal", but "band rehearsal" does not.
bool AnswerMatch::may_lack(const KeyWord& word, Terms sentence) const {
  if (word.is_optional) return true;
  const auto head = std::ranges::find(sentence, word.head, stem_of);
  if (word.head.empty() || head == sentence.end()) return false;
  const bool head_is_general = starts_with({&*head, 1}, general_word);
  return !head_is_general && (head == sentence.begin() || key_words(Terms(&*head - 1, 1)).empty());
}

bool AnswerMatch::is_about_same_person(Terms sentence, bool addresses_user) const {
  const Terms question = question_.terms;
  if (!contains(question, speaker)) {
    return !contains(question, listener) || (!addresses_user && contains(sentence, listener));
  }
  if (has_other_owner(sentence, topic())) return false;
  if (addresses_user) return contains(sentence, listener) && !contains(sentence, "my");
  const bool asks_about_companion =
      mentions_companion(question) || starts_with(question, "who") ||
      mentions_companion(terms_in(question_.subject, question_.subject));
  if (asks_about_companion || contains(sentence, "i|we|user") || contains(question, "have|own"))
    return true;
  const bool asks_about_doing = contains(question, "i|we") ||
                                wording_of_noun(terms_in(question_.attribute, question_.attribute));
  const bool has_other_subject =
      starts_with(sentence, "he|she|they|his|her|their|you") ||
      (sentence[0].word_shape == WordShape::capital && !starts_with(sentence, "my|our|it|the") &&
       sentence.size() > 1 && sentence[1].folded.ends_with('s') && !starts_with(sentence, "* is"));
  return !asks_about_doing || !(has_other_subject || mentions_companion(at_most(sentence, 4)));
}

std::optional<int> AnswerMatch::score(Terms sentence, const Stems& antecedent,
                                      bool addresses_user) const {
  const Stems own = key_words(sentence);
  const bool leans_on_pronoun = !antecedent.empty();
  int total = 0;
  bool shares_essential = false;
  for (const KeyWord& word : words_) {
    if (covers(own, word.stem)) {
      total += has(own, word.stem) ? 3 : 2;
      shares_essential = shares_essential || !word.is_optional;
    } else if (has(antecedent, word.stem)) {
      total += 2;
    } else if (leans_on_pronoun || !may_lack(word, sentence)) {
      return std::nullopt;
    }
  }
  const bool shares_all =
      std::ranges::all_of(words_, [&](const KeyWord& word) { return covers(own, word.stem); });
  if (words_.empty() || !(shares_essential || shares_all)) return std::nullopt;
  for (const std::string& stem : category_) total += covers(own, stem) ? 2 : 0;
  if (asks_for_name_ && shows_name(sentence)) ++total;
  return has_answer(sentence, addresses_user) ? std::optional(total) : std::nullopt;
}

Stems AnswerMatch::overlap(Terms sentence) const {
  // A question about the world is not answered by a sentence that has only some of its words.
  const bool is_personal = contains(question_.terms, speaker) ||
                           mentions_companion(question_.terms) ||
                           (contains(sentence, speaker) && !is_about_the_world(question_));
  if (question_.is_yes_no || !is_personal || starts_with(sentence, "it|they")) return {};
  const Stems own = key_words(sentence);
  const Stems asked = key_words(question_.terms);
  Stems shared;
  for (const KeyWord& word : words_) {
    // "Band rehearsal" is another thing than "choir rehearsal".
    const auto head = std::ranges::find(own, word.head);
    const bool has_rival = head != own.end() && head != own.begin() && !has(asked, *(head - 1)) &&
                           !may_lack(word, sentence);
    if (!resembles(own, word.stem)) {
      if (word.is_required || has_rival) return {};
    } else if (!word.is_optional && !has(key_words("favourite"), word.stem)) {
      shared.push_back(word.stem);
    }
  }
  for (const std::string& stem : category_) {
    if (resembles(own, stem) && !starts_with(terms_in(stem, stem), general_word))
      shared.push_back(stem);
  }
  return !shared.empty() && has_answer(sentence, false) ? shared : Stems{};
}

bool AnswerMatch::has_answer(Terms sentence, bool addresses_user) const {
  const Stems own = key_words(sentence);
  const Stems asked = topic();
  const auto is_news = [&](const std::string& stem) { return !has(asked, stem); };
  return (question_.is_yes_no || std::ranges::any_of(own, is_news)) &&
         (!asks_for_name_ || has_name(sentence)) &&
         (question_.attribute != attributes::work || question_.subject.empty() ||
          contains(sentence, tells_job)) &&
         could_answer(sentence, question_.terms) && is_about_same_person(sentence, addresses_user);
}

bool could_answer(Terms terms, Terms question) {
  if (starts_with(question, "where"))
    return contains(terms, place_word) || starts_with(terms, "[my] home");
  if (starts_with(question, "(what|which) (colour|color)")) {
    return contains(terms, "colour|color") || contains(terms, word_classes::colour);
  }
  if (starts_with(question, "when|(what|which) (time|day|date)")) return has_time(terms);
  if (starts_with(question, "how (many|old)")) {
    return std::ranges::any_of(terms, is_number) || contains(terms, "a|an|no|only");
  }
  return true;
}

}  // namespace memory_lab
