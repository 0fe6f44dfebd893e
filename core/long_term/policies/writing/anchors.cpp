#include "core/long_term/policies/writing/anchors.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/language/topics.hpp"
#include "core/language/word_classes.hpp"
#include "core/long_term/policies/writing/details.hpp"

namespace memory_lab {
namespace {

/// These words tie a sentence to the one before it, whatever else it holds.
constexpr Pattern continuation =
    "(i|we) even|afterward|afterwards|as soon as|(for sure|though|a few|ones) (.|!|$)|i mean ,|"
    "there (is|'s) one that";
/// "The training was hard" and "At the event, ..." open with a thing that was named earlier.
constexpr Pattern known_thing = "the * (was|were)|(at|after|during|in) the * ,|instead of";

/// A sentence with these words speaks of a thing or an occasion that it does not name.
constexpr Pattern unnamed_thing =
    "some|everything|everywhere|anyway|i [*] felt|i also (went|did|had|got)|"
    "the * (i|and|looks|is|was|were|to)";

constexpr Pattern date =
    "last (night|week|weekend|month|year|summer|winter|spring|autumn|term|semester|season)|ago|"
    "(next|this) (week|weekend|month|year|summer|term|semester)|yesterday|recently|the other day|"
    "when i was|as a (kid|child)|since i was|i just|used to|every (day|week|morning|night)";
constexpr Pattern state_of_mind =
    "aim|worries|fears|feelings|thoughts|experiences|mind|best|part|last|first";
constexpr Pattern narrating_verb =
    "am|been|was|were|had|did|got|went|came|felt|found|met|made|took|put|saw|gave|keep|will";

/// "I restore old radios" and "I am left-handed" tell how things are, and not what happened.
bool is_general_truth(Terms sentence) {
  if (!skip(sentence, "[*] [,] i|i|we (love|like|live|have [got] a)")) return false;
  skip(sentence, "also|really|just|still|usually|always|never|only|mostly|do");
  skip(sentence, "have|do not");
  if (sentence.empty()) return false;
  const auto is_participle = [](const Term& term) { return term.folded.ends_with("ing"); };
  if (starts_with(sentence, "am|keep"))
    return std::ranges::none_of(at_most(sentence, 4), is_participle) &&
           !starts_with(sentence, "am (glad|happy|sure|so)");
  return !starts_with(sentence, narrating_verb) && !sentence[0].folded.ends_with("ed") &&
         !starts_with(sentence, "have (a|an) * ($|.|!)");
}

bool names_own_thing(Terms sentence) {
  for (std::size_t at = 0; at + 1 < sentence.size(); ++at) {
    const Terms thing = at_most(sentence.subspan(at + 1), 2);
    if (sentence[at].folded == "my" && !starts_with(thing, state_of_mind) &&
        count_concrete_words(thing) > 0)
      return true;
  }
  return false;
}

/// "Clarinet" names one thing, where "music" names a whole topic.
bool is_particular(const Term& term) {
  return count_concrete_words({&term, 1}) > 0 && !topics_told_by(stem_of(term)).empty() &&
         topics_asked_by(stem_of(term)).empty();
}

bool is_dated_event(Terms sentence) {
  return (contains(sentence, date) || has_specifics(sentence)) && contains(sentence, "i|my|me") &&
         count_concrete_words(sentence) > 1;
}

/// "Rent is 900", "the roommate is Felix" and "I was a cook" give a value, as a note would.
bool gives_value(Terms sentence) {
  const Terms value = at_most(sentence.subspan(position_of(sentence, "is|are|called|named")), 2);
  const auto has_digit = [](const Term& term) { return term.word_shape == WordShape::caseless; };
  return std::ranges::any_of(sentence, has_digit) || has_proper_noun(value) ||
         contains(sentence, "i was (a|an)|called|named");
}

bool goes_on_from_earlier(Terms sentence) {
  return contains(sentence, continuation) || starts_with(sentence, known_thing);
}

/// Whether the sentence says what it is about, unlike "I worked hard and it paid off".
bool has_anchor(Terms sentence) {
  if (names_someone_else(sentence) || names_own_thing(sentence) || is_dated_event(sentence) ||
      gives_value(sentence))
    return true;
  return !contains(sentence, unnamed_thing) &&
         (is_general_truth(sentence) || std::ranges::any_of(sentence, is_particular));
}

}  // namespace

bool lacks_context(const Memory& memory, bool is_from_story) {
  if (memory.kind != MemoryKind::fact ||
      std::ranges::any_of(statements_in(memory.text), &Statement::is_believed))
    return false;
  const std::vector<Term> terms = terms_in(memory.text, memory.text);
  return goes_on_from_earlier(terms) || (is_from_story && !has_anchor(terms));
}

}  // namespace memory_lab
