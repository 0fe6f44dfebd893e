#include "core/long_term/facts/traits.hpp"

#include <string>
#include <utility>

#include "core/language/confidence.hpp"
#include "core/language/names.hpp"
#include "core/language/patterns.hpp"
#include "core/language/subjects.hpp"
#include "core/language/values.hpp"

namespace memory_lab {
namespace {

constexpr Pattern adverb =
    "really|also|still|actually|now|currently|recently|mostly|mainly|only|just|finally|both|"
    "generally|typically|normally|usually|always|often|rarely|regularly|sometimes|do|does";
constexpr Pattern how_often =
    "always|usually|often|rarely|regularly|typically|normally|never|daily|weekly|every *|"
    "(once|twice|times|days|hours) (a|per) (day|week|month|year)|most (days|mornings|evenings|"
    "nights|weekends)|(on|at) [the] (weekends|weekdays|mondays|tuesdays|wednesdays|thursdays|"
    "fridays|saturdays|sundays)";
constexpr Pattern how_long =
    "since|for [over|about|almost|nearly|the (past|last)] [a] [*] (years|year|months|decade|"
    "decades)|for (years|ages|decades)|all my life";
constexpr Pattern lasting_verb =
    "play|speak|drive|ride|drink|smoke|use|teach|own|run|manage|lead|coach|collect|volunteer|"
    "commute|cycle|swim|climb|sing|paint|knit|bake|write|code|program|practise|practice|support|"
    "wear|rent|share|live|work|attend|belong|avoid|suffer|struggle|specialise|specialize|train|"
    "grow|keep|build|design|develop|sell|identify|celebrate|observe|weigh|earn|take|tend|"
    "(look|care) (after|for)|go to";
constexpr Pattern temporary_verb =
    "think|guess|suppose|wonder|hope|wish|want|need|know|see|mean|agree|understand|believe|"
    "feel|say|said|ask|thought|forget|forgot|remember|mind|care|get it|appreciate|thank|"
    "am|is|are|was|were|will|would|could|should|might|may|must|can|did|had|have|has|wanted";
constexpr Pattern life_event =
    "(was|were) (born|raised|diagnosed|brought up)|graduated|majored|studied|trained as|retired|"
    "got (married|engaged|divorced|promoted|my (degree|phd|licence|license))|married|adopted|"
    "emigrated|joined|founded|switched to|(started|began) (a [new] job|working|learning|studying|"
    "at|as)|(quit|stopped|gave up|given up)|bought a (house|flat|home|car)";
constexpr Pattern lasting_state =
    "married|single|divorced|engaged|widowed|pregnant|expecting|left-handed|right-handed|"
    "(colour|color) blind|colourblind|colorblind|colour-blind|color-blind|deaf|blind|dyslexic|"
    "autistic|diabetic|asthmatic|bilingual|sober|hard of hearing|fluent|(afraid|scared|terrified) "
    "of|(intolerant|sensitive) to|(good|bad|terrible|new) (at|to)|learning|training (for|to)|"
    "majoring|enrolled|(doing|pursuing|getting|finishing) (a|an|my) (phd|degree|master|masters|"
    "mba|doctorate)|in my * year|in my (twenties|thirties|forties|fifties|sixties|seventies)|"
    "the (* of|owner|founder|ceo|cto|youngest|oldest|eldest)|* (feet|foot|cm|metres)";
constexpr Pattern temporary_possession =
    "to|been|had|no (idea|clue|time)|[a|an|one|another|some|two|a few] [quick|small|bad|more] "
    "(question|questions|idea|problem|issue|bug|error|request|feeling|doubt|meeting|headache|cold|"
    "minute|minutes|moment|favour|favor|suggestion|thought|list|file|interview|exam|appointment|"
    "test|call|essay|trouble)";
constexpr Pattern owned =
    "a|an|no|one|two|three|four|five|six|twins|kids|children|type|asthma|diabetes|adhd|dyslexia|"
    "anxiety|arthritis|epilepsy|migraines|insomnia|chronic|mild|severe|high|low|celiac|coeliac|"
    "* (hair|eyes|skin|years)";
constexpr Pattern vague = "it|that|this|these|those|you|your|them|him|her|so|what|how|back|into";

std::optional<Statement> trait(std::string_view text, std::string verb, Terms value, bool negated) {
  value = without_trailing_fillers(value);
  if (value.empty() || starts_with(value, vague)) return std::nullopt;
  return Statement{.attribute = std::move(verb),
                   .value = std::string(source_text(text, value)),
                   .negated = negated,
                   .confidence = is_plain_value(value) ? Confidence::sure : Confidence::unsure,
                   .value_begin = value.front().begin};
}

/// Skips adverbs, and returns whether they negate what follows.
bool skip_adverbs(Terms& terms) {
  bool negated = false;
  for (;;) {
    if (skip(terms, "[can] not|never|no longer|used to")) {
      negated = !negated;
    } else if (!skip(terms, adverb)) {
      return negated;
    }
  }
}

std::optional<Statement> having(std::string_view text, Terms rest, bool negated) {
  skip(rest, "got");
  if (skip(rest, "always|never") || contains(rest, how_long) || starts_with(rest, life_event)) {
    return trait(text, "history", rest, negated);
  }
  const bool counted = !rest.empty() && rest[0].word_shape != WordShape::lower_case;
  if (starts_with(rest, temporary_possession) || !(counted || starts_with(rest, owned))) return {};
  negated = skip(rest, "no") || negated;
  return trait(text, "have", rest, negated);
}

/// Turns a verb that follows "the user" into its base form, such as "teaches" into "teach".
Term without_third_person(Term verb) {
  std::string& word = verb.folded;
  if (word.ends_with("ches") || word == "goes") word.pop_back();
  if (word.ends_with('s') || word == "goe" || word.ends_with("che")) word.pop_back();
  verb.bloom_filter.add(word);
  return verb;
}

}  // namespace

std::optional<Statement> trait_in(std::string_view text, Terms clause) {
  Terms rest = clause;
  const bool third_person = starts_with(rest, "[the] user");
  skip(rest, first_person);
  const Terms predicate = rest;
  bool negated = skip_adverbs(rest);
  if (rest.empty()) return std::nullopt;

  if (starts_with(rest, life_event)) return trait(text, "history", rest, negated);
  if (skip(rest, "have|has")) return having(text, rest, negated);
  if (skip(rest, "am|is|are")) {
    negated = skip_adverbs(rest) != negated;
    const bool lasts =
        starts_with(rest, lasting_state) || (!rest.empty() && is_nationality(rest.first(1)));
    return lasts ? trait(text, "be", rest, negated) : std::nullopt;
  }
  skip(rest, "can");
  if (rest.empty()) return std::nullopt;

  const Term verb = third_person ? without_third_person(rest[0]) : rest[0];
  const bool lasting = starts_with(rest, lasting_verb) || starts_with({&verb, 1}, lasting_verb);
  const bool habit = contains(predicate, how_often) && !starts_with(rest, temporary_verb) &&
                     !verb.folded.ends_with("ed");
  if ((!lasting && !habit) || starts_with(rest, "keep (getting|seeing|forgetting)")) return {};
  // "I smoke" has nothing after its verb.
  const Terms value = without_trailing_fillers(rest).size() > 1 ? rest.subspan(1) : rest.first(1);
  return trait(text, verb.folded, value, negated);
}

std::optional<Statement> rule_in(std::string_view text, Terms clause) {
  const bool negated = starts_with(clause, "never");
  if (!skip(clause, "always|never")) return std::nullopt;
  if (!starts_with(clause, "(use|answer|reply|respond|write|give|show|include|keep) *")) return {};
  if (starts_with(clause, "give up|keep going")) return {};
  auto rule = trait(text, clause[0].folded, clause.subspan(1), negated);
  if (rule) rule->noun = standing_rule;
  return rule;
}

}  // namespace memory_lab
