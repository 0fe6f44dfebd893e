#include "core/long_term/policies/writing/details.hpp"

#include <algorithm>

#include "core/language/change_cues.hpp"
#include "core/language/clauses.hpp"
#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/topics.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern personal_noun =
    "favourite|favorite|fav|fave|named|called|major|minor|student|birthday";

/// A sentence that has only such words, as in "I've had some tough times lately", tells nothing.
constexpr Pattern vague_word =
    "thing|things|something|anything|everything|stuff|lot|lots|bit|way|ways|time|times|day|days|"
    "really|super|quite|pretty|much|many|more|most|all|other|another|few|own|even|still|always|"
    "lately|recently|actually|definitely|finally|now|up|out|off|down|over|through|back|around|"
    "good|great|nice|cool|fun|awesome|amazing|big|new|best|better|hard|tough|busy|wild|crazy|"
    "positive|get|getting|make|making|made|take|taking|took|put|putting|give|giving|keep|keeping|"
    "go|gotta|going|doing|done|come|find|found|try|trying|tried|working|staying|share|people|life|"
    "difference|progress|effort|journey|ride|blast|news|idea|ideas|plans|goals|dreams|one|ones|fan|"
    "huge|total|story|stories";

/// A sentence that starts like this reacts to the listener, or asks them for something.
constexpr Pattern reaction =
    "thanks|thank|cheers|congrats|congratulations|glad|sounds|looks|seems|great|good|nice|cool|"
    "awesome|wow|hope|hoping (to|for) (hear|see)|"
    "looking forward|talk|see|let|lets|please|keep|take|check|have a|enjoy|best|here|what|how|no "
    "(problem|worries)|"
    "i (think|guess|bet|hope|agree|know|mean|feel|believe|wonder|will|would|can|need to go|see)|"
    "write|make|give|show|help|fix|add|list|find|create|convert|sort|print|run";
/// A sentence with such a word gives an opinion on something, and seldom a fact.
constexpr Pattern praise =
    "great|awesome|amazing|cool|special|inspiring|inspired|rewarding|incredible|stoked|exciting|"
    "proud|definitely|sounds|sorry|"
    "must (be|have|feel)|a difference|can not wait|love|helpful|tough";
/// The sentence is a guess, someone else's word or a pep talk.
constexpr Pattern not_a_fact =
    "might|would|someday|said|told|says|right now|(keep|keeps) (on|us|going|grinding)|do not be";
constexpr Pattern wish =
    "(want|wanna|hope|plan|wish|planning|hoping|aim|intend) [to] "
    "(be|become|work|study|go|open|make|buy|visit|travel|learn|join|move|climb|start|build|teach)|"
    "(need|have) to (buy|return|renew|remember|pay|book|call|leave)|i must|saving [up] for";
constexpr Pattern general_verb =
    "is|are|can|makes|make|helps|help|brings|gives|means|feels|takes|could|was|has|'s";

bool has_topic(Terms words) {
  return std::ranges::any_of(words, [](const Term& term) {
    return count_concrete_words({&term, 1}) > 0 && !topics_told_by(stem_of(term)).empty();
  });
}

/// People leave out "I" in a chat, as in "working on a zine" and "pulled my hamstring".
bool is_clipped_report(Terms words) {
  skip(words, "just|currently|also|still|recently");
  if (words.empty() || contains(at_most(words, 8), general_verb)) return false;
  const std::string& verb = words[0].folded;
  return (verb.ends_with("ing") &&
          starts_with(words, "* [on|up|for] (a|an|at|in)|doing|studying|learning")) ||
         ((verb.ends_with("ed") || starts_with(words, "got|had|left|lost|broke|built|did")) &&
          starts_with(words, "* (my|a|an|of)"));
}

/// A note such as "Thesis on knot theory" or "Husband: a tester" starts with what it is about.
bool is_note(Terms words) {
  return has_topic(at_most(words, 2)) && !starts_with(words, "of|to") &&
         !contains(words, general_verb) && contains(at_most(words, 4), ":|,|on|-");
}

}  // namespace

std::size_t count_concrete_words(Terms words) {
  return static_cast<std::size_t>(std::ranges::count_if(words, [](const Term& term) {
    return !starts_with({&term, 1}, vague_word) && !key_words(Terms(&term, 1)).empty();
  }));
}

bool has_specifics(Terms words) {
  const auto is_specific = [](const Term& term) {
    return (term.word_shape == WordShape::caseless || is_number(term)) && term.folded != "one" &&
           term.folded != "100%";
  };
  return std::ranges::any_of(words, is_specific) || contains(words, word_classes::weekday) ||
         contains(words, word_classes::month) || contains(words, personal_noun);
}

bool names_someone_else(Terms words) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    const bool is_addressed = ends_with(words.first(at), ",|!|.|-") ||
                              (at <= 2 && starts_with(words.subspan(at), "* (,|!|.|$)") &&
                               !ends_with(words.first(at), "in|at|to|from"));
    if (has_proper_noun(words.subspan(at, 1)) && !is_addressed &&
        !key_words(words.subspan(at, 1)).empty())
      return true;
  }
  return false;
}

bool has_lasting_detail(Terms sentence) {
  const bool is_own = contains(at_most(sentence, 5), "i|my");
  // "Starting a business takes courage" is a saying, and "The Wolves!" answers a question.
  const bool is_saying = sentence[0].folded.size() > 5 && sentence[0].folded.ends_with("ing") &&
                         !is_own && contains(sentence, general_verb);
  const bool is_cheer = !is_own && contains(sentence, "!");
  if (is_saying || is_cheer || starts_with(sentence, reaction) || contains(sentence, praise) ||
      contains(sentence, not_a_fact) || contains(at_most(sentence, 3), "he|she|her|him") ||
      has_unpaired_quote(sentence) || count_concrete_words(sentence) < 2) {
    return false;
  }
  const bool is_wish =
      contains(sentence, wish) && (contains(sentence, "i") || starts_with(sentence, wish));
  const bool is_state =
      starts_with(sentence, "[*] i (am|was|did) [not] * *|my * (was|will)|can not (have|eat)");
  if (starts_with(sentence, "[*] i was (a|an) *|my * (is|are) (named|called)")) return true;
  // A change must be at hand when the old value is recalled.
  if (signals_change(sentence) && has_topic(sentence) && !contains(sentence, "new|actually"))
    return true;
  return has_specifics(sentence) || names_someone_else(sentence) || is_clipped_report(sentence) ||
         is_note(sentence) || is_wish || (is_state && has_topic(at_most(sentence, 5)));
}

}  // namespace memory_lab
