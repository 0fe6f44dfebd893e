#include "core/language/wording_checks.hpp"

#include <algorithm>
#include <cstddef>

#include "core/language/change_cues.hpp"
#include "core/language/confidence.hpp"
#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_phrase_terms = 10;
constexpr Pattern partial_denial =
    "not (always|just|only|simply|usually)|can [just|really] (enjoy|love|live|work|study)";
constexpr Pattern figure_of_speech =
    "[constant] (fear|hope|denial|dread|peace|chaos|pain|sin)|the (past|moment|present|future)|"
    "my (head|own)|a (bubble|dream|fantasy)";
constexpr Pattern addition = "also|too|as well|another|second|on the side|additionally|plus";

/// Whether the value is of the kind that the wording expects.
bool suits_wording(const Claim& claim, Terms clause, Terms value) {
  const Statement& statement = claim.statement;
  const bool is_proper = sort_of(value) == ValueSort::proper_noun;
  if (claim.shape == ValueShape::destination) {
    // A team that "moved to" something has mostly changed its tools.
    return !starts_with(clause, "we") && is_proper && std::ranges::none_of(value, is_number);
  }
  // "I have 24 years" is an age in many languages, but it may be a length of time.
  if (claim.shape == ValueShape::years)
    return !contains(clause, "have") || contains(clause, "turned");
  if (statement.verb == "live on") return is_proper || contains(value, "campus|street|road|floor");
  if (statement.verb == "live in") return !starts_with(value, figure_of_speech);
  return claim.shape != ValueShape::list || !starts_with(value, "all|every|any|most|both");
}

}  // namespace

bool is_accounted_for(const Claim& claim, Terms clause, Terms rest, std::span<const Terms> values) {
  const Terms wording(clause.data(), std::max(clause.data(), rest.data()));
  const Terms last = values.back();
  const Terms remainder(std::to_address(last.end()), std::to_address(rest.end()));
  const auto is_clear = [&](Terms value) {
    const bool is_short = claim.shape == ValueShape::whole || value.size() <= max_phrase_terms ||
                          value[0].word_shape != WordShape::lower_case;
    return is_short && is_plain_value(value) && suits_wording(claim, clause, value);
  };
  for (std::size_t at = 1; at < values.size(); ++at) {
    const Terms gap(std::to_address(values[at - 1].end()), values[at].data());
    // A list item that was passed over may be what the next one depends on.
    if (contains(gap, "it|that|this|these|those|them|you|how|what|when|where|why")) return false;
  }
  return !contains(wording, partial_denial) && std::ranges::all_of(values, is_clear) &&
         is_harmless_remainder(remainder, claim.shape);
}

Reach reach_of(const Claim& claim, Terms lead, Terms clause, Terms value) {
  const Statement& statement = claim.statement;
  if (statement.negated) return statement.reach;
  // A nickname does not make the full name untrue.
  if (contains(clause, "(call|calls) me|(go|goes) by")) return Reach::own_value;
  const bool adds = contains(clause, addition) || contains(lead, addition);
  if (adds && statement.noun.empty()) return Reach::own_value;
  // People study several things, and "I work at my desk" names no new employer.
  const bool may_be_one_of_several =
      statement.verb == "study" ||
      (claim.shape == ValueShape::occupation && starts_with(value, "a|an|the|my|home") &&
       sort_of(value) != ValueSort::proper_noun);
  const bool replaces = signals_change(clause) || signals_change(lead);
  return may_be_one_of_several && !replaces ? Reach::own_value : Reach::whole_slot;
}

}  // namespace memory_lab
