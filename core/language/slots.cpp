#include "core/language/slots.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/superseding.hpp"

namespace memory_lab {
namespace {

constexpr Pattern one_of_several =
    "friend|colleague|coworker|classmate|cousin|neighbour|neighbor|student|client|child|kid|pet|"
    "goal|skill";
constexpr Pattern colour =
    "[light|dark] (red|blue|green|yellow|black|white|grey|gray|brown|orange|pink|purple|silver) $";

bool is_plural(std::string_view noun) {
  return noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us");
}

/// Returns the part of the slot that separates values of "my X is Y" that can all be true at once.
std::string facet_of_noun(const Statement& statement, Terms value) {
  const std::vector<Term> noun = terms_in(statement.attribute, statement.attribute);
  if (is_attribute_noun(noun)) return "";
  const bool is_explicit = statement.verb == explicit_verb;
  if (ends_with(noun, one_of_several) || (is_explicit && is_plural(statement.attribute))) {
    return comparable(statement.value);
  }
  if (is_explicit) return "";
  if (starts_with(value, colour)) return "colour";
  if (starts_with(value, "in|on|at|from|for|with|by|near")) return value[0].folded;
  return is_description(value) ? comparable(statement.value) : "";
}

/// Returns the kind of home, because one can live in Leeds, in a flat and on Elm Street at once.
std::string facet_of_home(const Statement& statement, Terms value) {
  if (statement.verb == "live on" || statement.verb == "live near") {
    return std::string(statement.verb);
  }
  const bool common_noun = starts_with(value, "a|an|the|my|student") &&
                           std::ranges::none_of(value.subspan(1), [](const Term& term) {
                             return term.word_shape == WordShape::capital;
                           });
  if (common_noun) return "dwelling";
  return starts_with(value, "* * (street|road|lane|avenue)") ? "address" : "";
}

}  // namespace

bool is_attribute_noun(Terms noun) {
  return starts_with(noun, "favourite|favorite|fav|fave|preferred|native|first|main|go-to|usual") ||
         ends_with(noun,
                   "name|surname|nickname|username|pronouns|birthday|birth|anniversary|age|height|"
                   "weight|size|colour|color|number|code|postcode|password|pin|key|id|address|"
                   "email|e-mail|timezone|zone|language|tongue|nationality|religion|title|role|"
                   "salary|budget|deadline|type|group|sign|degree|speciality|specialty|status|"
                   "capital|port|version|date");
}

bool is_description(Terms value) {
  if (value.empty() || value[0].word_shape != WordShape::lower_case) return false;
  if (starts_with(value, "a|an|the")) return false;
  constexpr auto endings = std::to_array<std::string_view>(
      {"ing", "ed", "ly", "ful", "ous", "ive", "less", "able", "ible"});
  const std::string& word = value[0].folded;
  return std::ranges::any_of(endings, [&](std::string_view end) { return word.ends_with(end); }) ||
         starts_with(value,
                     "very|so|too|quite|pretty|almost|about|old|new|young|big|small|huge|tiny|tall|"
                     "long|short|fast|slow|good|bad|great|nice|fine|cute|happy|sad|sick|ill|busy|"
                     "lazy|noisy|quiet|clean|dirty|hot|cold|warm|late|early|hard|easy|cheap|full|"
                     "empty|broken|frozen|stuck|gone|lost|"
                     "dead|down|up|out|off|over|ready|due|wrong|right|asleep|deaf|shy");
}

std::string fact_slot(const Statement& statement) {
  const std::vector<Term> value = terms_in(statement.value, statement.value);
  const std::vector<Term> subject = terms_in(statement.subject, statement.subject);
  std::string slot = slot_of(statement) + '\n';
  // Traits have no verb of their own, and two friends may live in two towns.
  if (statement.verb.empty() || ends_with(subject, one_of_several)) {
    slot += comparable(statement.value);
  } else if (statement.attribute == attributes::home) {
    slot += facet_of_home(statement, value);
  } else if (statement.attribute == statement.noun && statement.attribute != attributes::diet) {
    slot += facet_of_noun(statement, value);
  }
  return slot;
}

std::string topic_of(std::string_view subject, std::string_view attribute) {
  const bool taste = attribute == attributes::dislikes;
  return comparable(subject) + '\n' + comparable(taste ? attributes::likes : attribute);
}

}  // namespace memory_lab
