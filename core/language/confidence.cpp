#include "core/language/confidence.hpp"

#include <algorithm>

#include "core/language/change_cues.hpp"
#include "core/language/patterns.hpp"

namespace memory_lab {
namespace {

/// A clause affects only this many on each side, so that a run-on sentence is read in linear time.
constexpr std::size_t reach_of_clause = 16;

/// These function words turn the meaning of the words around them, or start another clause.
constexpr Pattern turning_word =
    "not|no|never|neither|nor|none|except|excluding|besides|apart from|other than|rather than|"
    "instead of|without|only|if|unless|until|till|when|whenever|while|whether|than|then|before|"
    "ago|once|used to|maybe|perhaps|probably|possibly|supposedly|apparently|allegedly|hopefully|"
    "kinda|sometimes|anymore|next (week|month|year)|soon|someday|in (theory|my dreams|spirit)|"
    "as a (child|kid|teenager|joke)|back in|on paper|he|she|it|we|they|you|u|me|him|her $|them|"
    "am|is|are|was|were|has|had|do|does|did|will|would|could|should|might|said|says|cause|cuz|"
    "coz|bc|tho|jk|i *";
constexpr Pattern reporting =
    "said|says|say|saying|think|thinks|thought|claims|claim|claimed|believe|believes|wrote|told|"
    "tell|tells|heard|assume|assumes|assumed|dream|dreamt|dreamed|according|lie|lied|joke|joked";
constexpr Pattern own_opinion = "[as|like] i (said|told you)|i (must|have to|should) say";
/// A phrase that starts like this sets the time or the scene for the clause after it.
constexpr Pattern sets_the_scene =
    "in|on|at|as|for|during|before|after|until|by|from|back|last|next|once|when|if|unless|"
    "sometimes|someday|one day|soon|yesterday|tomorrow|years|not|never";
constexpr Pattern qualifier =
    "if|unless|when|whenever|while|until|only|except|at least|said (no|nobody)|or (not|so|maybe)|"
    "(i (think|guess|suppose|wish|hope)|maybe|not [really|any more|anymore|now|yet]|"
    "i (am|do) not [really]) ($|,|.|!|lol)";
constexpr Pattern courtesy = "if (that|it|this) (helps|matters)|if you (must|want|need|care)";
constexpr Pattern added_detail =
    "with|since|for work|recently|yesterday|(last|this) (week|month|year|summer|term|semester)|"
    "[a] * (days|week|weeks|month|months) ago $|as of|in real life";

bool is_harmless_opening(Terms fragment) {
  const auto is_adverb = [](const Term& term) { return term.folded.ends_with("ly"); };

  return fragment.size() <= 4 && !starts_with(fragment, sets_the_scene) &&
         std::ranges::none_of(fragment, is_adverb);
}

bool is_free_of_what_precedes(std::span<const Clause> clauses, std::size_t place,
                              bool follows_sure) {
  if (place == 0) return true;
  // A past time or a report reaches as far as the next "but" or "now".
  for (std::size_t at = place; at > 0 && !contains(clauses[at].lead, "but|;|now"); --at) {
    const Terms earlier = clauses[at - 1].terms;
    if (is_about_the_past(earlier)) return false;
    if (contains(earlier, reporting) && !starts_with(earlier, own_opinion)) return false;
  }
  const Terms lead = clauses[place].lead;
  const Clause& before = clauses[place - 1];
  if (follows_sure || contains(lead, "and|but|so|;|because|now|actually")) return true;
  if (starts_with(before.terms, own_opinion) || before.mood == Mood::asked) return true;
  if (!contains(lead, ",|-|–|—")) return false;
  return starts_with(before.terms, "(i|we|my|it|that|this) *") || is_harmless_opening(before.terms);
}

bool is_free_of_what_follows(std::span<const Clause> clauses, std::size_t place) {
  if (holds_correction({clauses[place].terms.data(), std::to_address(clauses.back().terms.end())}))
    return false;
  if (place + 1 == clauses.size()) return true;
  const Terms next = clauses[place + 1].terms;
  return !starts_with(next, qualifier) || starts_with(next, courtesy);
}

}  // namespace

bool sounds_ironic(const Clause& clause) {
  return starts_with(clause.lead, "oh [,] (yeah|sure)|yeah [,] sure") &&
         starts_with(clause.terms, "i [just|really] (love|adore|enjoy)");
}

bool stands_alone(std::span<const Clause> clauses, std::size_t place, bool follows_sure) {
  // In "I changed her name to Ada" and "we are called The Moths", the name is not the speaker's.
  const bool names_another =
      starts_with(clauses[place].terms,
                  "(i|we) [have] [just] changed (his|her|their)|we (are (called|named)|go by)");
  if (names_another || sounds_ironic(clauses[place])) return false;
  const std::size_t first = place - std::min(place, reach_of_clause);
  const auto near = clauses.first(std::min(clauses.size(), place + reach_of_clause)).subspan(first);
  return is_free_of_what_precedes(near, place - first, follows_sure) &&
         is_free_of_what_follows(near, place - first);
}

bool is_plain_value(Terms value) {
  for (Terms rest = value; !rest.empty(); rest = rest.subspan(1)) {
    // A capital shows that the word is part of a title, as in "Doctor Who" or "No Doubt".
    const bool in_title = rest[0].word_shape == WordShape::capital && rest[0].folded != "i";
    if (!in_title && starts_with(rest, turning_word)) return false;
  }
  return true;
}

bool is_harmless_remainder(Terms remainder, ValueShape shape) {
  if (shape == ValueShape::years) skip(remainder, "(years|year|yrs) [old]|today|yesterday");
  if (shape == ValueShape::allergen) skip(remainder, "allergy|allergies");
  if (shape == ValueShape::diets) skip(remainder, "diet|food");
  if (is_only_filler(remainder)) return true;
  remainder = without_trailing_fillers(remainder);
  if (skip(remainder, added_detail)) return is_plain_value(remainder);
  // A name is complete at a comma, if what follows adds to it.
  const bool is_name = shape == ValueShape::name || shape == ValueShape::possible_name;
  if (is_name && starts_with(remainder, ", and")) return true;
  if (!is_plain_value(remainder)) return false;
  // "For two years" is still going on after "I have lived", but it is over after "I moved".
  if (starts_with(remainder, "for")) return shape != ValueShape::destination;
  const bool ends_clearly = is_name || shape == ValueShape::years || shape == ValueShape::job;
  return ends_clearly && starts_with(remainder, ",|-|–|—|from|and");
}

}  // namespace memory_lab
