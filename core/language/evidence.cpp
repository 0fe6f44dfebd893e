#include "core/language/evidence.hpp"

#include <algorithm>
#include <optional>

#include "core/base/add_once.hpp"
#include "core/language/answer_checks.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/language/topics.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

/// The same word counts for more than a related one, and a telling word for more than a general.
constexpr int same_word = 3;
constexpr int related_word = 2;
constexpr int telling_word = 4;
constexpr int expected_answer = 3;

constexpr std::size_t max_strongest = 3;

/// Words that share this many bytes share a clue, as "intern" and "internship" do.
constexpr std::size_t clue_bytes = 4;

constexpr Pattern favourite = "favourite|favorite|fav|fave";
/// A question that has only these words besides its kind, as "What car do I have?", needs the kind.
constexpr Pattern light_verb = "get|go|going|make|doing|like|take|one|up|out|off|time|day|thing";

/// These wordings tell of a job, a course or a pastime, whatever the other words are.
constexpr Pattern some_job =
    "i was [* years] (a|an) *|i was * * years|(years|decades|worked) as|used to be (a|an)|"
    "starting at (a|an|the)";
constexpr Pattern year_of_study =
    "(first|second|third|fourth|final|1st|2nd|3rd|4th) (year|yr)|freshman|sophomore|, junior";
constexpr Pattern pastime = "i (do|go|practise|practice) * ($|.|!|,|on|at|every)";

/// Returns the key words, and a word for each topic that only the wording shows. "From" before a
/// name tells where someone is from, and a currency sign tells of money.
Stems words_of(Terms sentence) {
  Stems words = key_words(sentence);
  const Terms place = sentence.subspan(position_of(sentence, "from *"));
  if (!place.empty() && (place[1].word_shape == WordShape::capital || place.size() == 2))
    words.emplace_back("origin");
  if (contains(sentence, some_job)) words.emplace_back("job");
  if (contains(sentence, year_of_study)) words.emplace_back("student");
  if (contains(sentence, pastime)) words.push_back(key_words("pastime")[0]);
  if (contains(sentence, "£|€") || std::ranges::count(sentence, "$", &Term::folded) > 0)
    words.emplace_back("money");
  return words;
}

int match_of(const std::string& stem, const Stems& own) {
  if (has(own, stem)) return same_word;
  return resembles(own, stem) || is_on_topic(own, stem) ? related_word : 0;
}

/// Abbreviations such as "MBA" are written with capitals too, but are often spelled out.
bool is_proper_noun(const Term& term) {
  return term.word_shape == WordShape::capital && term.folded.size() > 3 &&
         topics_told_by(stem_of(term)).empty();
}

/// Whether the sentence has a sign of the person or place that "who" or "where" asks for.
bool shows_expected_answer(Terms sentence, const Question& question) {
  if (contains(question.terms, "who|whom|whose") || asks_for_name(question))
    return shows_name(sentence) || mentions_companion(sentence);
  if (contains(question.terms, "how (much|long|far)|number|size|score|price"))
    return std::ranges::any_of(sentence, is_number);
  return starts_with(question.terms, "where|which") && shows_name(sentence);
}

/// "I play the tuba" is the likeliest answer to "What instrument do I play?".
bool has_same_verb(Terms sentence, Terms question) {
  const auto verb_of = [](Terms terms) {
    const Terms verb = at_most(terms.subspan(position_of(terms, "i *")), 2);
    return contains(verb, general_word) ? Stems{} : key_words(verb);
  };
  return shares_any(verb_of(sentence), verb_of(question));
}

}  // namespace

EvidenceScorer::EvidenceScorer(const Question& question) : question_(question) {
  const Terms terms = question.terms;
  const Terms kind = kind_asked_for(terms);
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const Terms word = terms.subspan(at, 1);
    if (key_words(word).empty() || starts_with(word, "name|names|both|really|actually") ||
        ends_with(terms.first(at + 1), "how (long|far|often)")) {
      continue;
    }
    AskedWord asked{.stem = stem_of(word[0])};
    const bool is_kind = !kind.empty() && kind.data() <= word.data() && word.data() <= &kind.back();
    if (starts_with(word, general_word)) {
      // "Live" and "take" tell something where the question has nothing else.
      asked.role = Role::general;
    } else if (starts_with(word, favourite) || (at > 0 && is_proper_noun(word[0])) ||
               (starts_with_companion(word) && !is_kind && !starts_with(terms, "who"))) {
      asked.role = Role::required;
    } else if (is_kind) {
      asked.role = Role::kind;
    }
    const Stems next = key_words(at_most(terms.subspan(at + 1), 1));
    if (!next.empty() && !is_kind && at > 0 && starts_with(terms.subspan(at - 1), "my|the|is"))
      asked.head = next[0];
    stems_.push_back(asked.stem);
    words_.push_back(asked);
  }
  // These questions have no word of their own for what they ask.
  if (contains(terms, "how [do|does|did] * (get|go|come) to")) words_.push_back({.stem = "commut"});
  if (contains(terms, "how much")) words_.push_back({.stem = "money", .role = Role::kind});
  if (question.attribute == attributes::work ||
      contains(terms, "what did i do (before|for)|what was i before"))
    words_.push_back({.stem = "job"});
  if (question.attribute == attributes::origin) words_.push_back({.stem = "origin"});
  const auto is_telling = [](const AskedWord& word) { return word.role >= Role::specific; };
  if (std::ranges::any_of(words_, is_telling)) return;
  for (AskedWord& word : words_) {
    if (word.role == Role::general && !starts_with(terms_in(word.stem, word.stem), light_verb))
      word.role = Role::kind;
  }
}

Stems EvidenceScorer::telling_words() const {
  Stems stems;
  for (const AskedWord& word : words_) {
    if (word.role != Role::general) stems.push_back(word.stem);
  }
  return stems;
}

Stems EvidenceScorer::clues() const {
  Stems clues;
  for (const std::string& stem : telling_words()) {
    add_once(clues, stem.substr(0, clue_bytes));
    for (const std::string& other : other_words_for(stem))
      add_once(clues, other.substr(0, clue_bytes));
    for (const std::string& topic : topics_asked_by(stem)) add_once(clues, topic);
  }
  return clues;
}

int EvidenceScorer::weight_of(Terms sentence) const {
  const Stems own = words_of(sentence);
  const bool asks_for_favourite = contains(question_.terms, favourite);
  int weight = 0;
  int matches = 0;
  for (const AskedWord& word : words_) {
    const int match = match_of(word.stem, own);
    if (match == 0 && (word.role == Role::required || names_another(word, sentence))) return 0;
    weight += word.role == Role::general ? match : match * telling_word;
    if (match > 0 && word.role != Role::general) ++matches;
  }
  // A favourite colour says nothing about a favourite food.
  if (matches < (asks_for_favourite ? 2 : 1) || !has_expected_answer(sentence, own)) return 0;
  return weight + (shows_expected_answer(sentence, question_) ? expected_answer : 0) +
         (has_same_verb(sentence, question_.terms) ? same_word * related_word : 0);
}

/// "Band rehearsal" is another thing than "choir rehearsal".
bool EvidenceScorer::names_another(const AskedWord& word, Terms sentence) const {
  const auto head = std::ranges::find(sentence, word.head, stem_of);
  if (word.role == Role::general || head == sentence.end() || head == sentence.begin())
    return false;
  const Stems before = key_words(Terms(&*head - 1, 1));
  return !before.empty() && !has(stems_, before[0]);
}

bool EvidenceScorer::has_expected_answer(Terms sentence, const Stems& own) const {
  const auto is_news = [&](const std::string& stem) { return !has(stems_, stem); };
  const bool needs_number = contains(question_.terms, "(number|code|pin|size) $");
  const bool may_be_another = question_.topic == Topic::attribute || question_.is_yes_no;
  return (question_.is_yes_no || std::ranges::any_of(own, is_news)) &&
         (!asks_for_name(question_) || may_hold_name(sentence)) &&
         (!needs_number || std::ranges::any_of(sentence, is_number)) &&
         could_answer(sentence, question_.terms) &&
         (!may_be_another || is_about_same_person(sentence, question_, stems_, false));
}

Stems clues_in(Terms sentence) {
  Stems clues;
  if (signals_change(sentence)) clues.emplace_back(change_clue);
  for (const std::string& stem : words_of(sentence)) {
    add_once(clues, stem.substr(0, clue_bytes));
    for (const std::string& topic : topics_told_by(stem)) add_once(clues, topic);
  }
  return clues;
}

std::vector<std::size_t> strongest_of(std::span<const int> weights) {
  std::vector<std::size_t> places;
  while (places.size() < max_strongest) {
    std::optional<std::size_t> best;
    for (std::size_t at = 0; at < weights.size(); ++at) {
      const bool is_open = weights[at] > 0 && std::ranges::count(places, at) == 0;
      if (is_open && (!best || weights[at] >= weights[*best])) best = at;
    }
    if (!best || (!places.empty() && 5 * weights[*best] < 3 * weights[places[0]])) break;
    places.push_back(*best);
  }
  return places;
}

}  // namespace memory_lab
