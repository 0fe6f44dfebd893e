#include "core/long_term/policies/writing/worth.hpp"

#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/slots.hpp"

namespace memory_lab {
namespace {

constexpr Pattern pet =
    "dog|dogs|cat|cats|puppy|kitten|rabbit|horse|parrot|hamster|tortoise|pet|boat";
constexpr Pattern person =
    "mother|mum|mom|father|dad|parents|sister|sisters|brother|brothers|wife|husband|partner|"
    "girlfriend|boyfriend|fiancé|fiancée|son|sons|daughter|daughters|kid|kids|child|children|baby|"
    "aunt|uncle|cousin|niece|nephew|grandmother|grandfather|grandma|grandpa|grandparents|family|"
    "friend|friends|neighbour|neighbor|neighbours|neighbors|roommate|flatmate|housemate|colleague|"
    "colleagues|coworker|co-worker|boss|manager|teacher|professor|doctor|landlord|client|ex|"
    "sister-in-law|brother-in-law|mother-in-law|father-in-law|in-laws|students|classmate";
constexpr Pattern conversation_noun =
    "question|guess|point|problem|issue|answer|idea|mistake|bad|concern|understanding|request|"
    "thought|plan|worry|apologies|impression|error|output|message|prompt";
constexpr Pattern temporary =
    "today|tonight|tomorrow|this (morning|afternoon|evening|weekend|week|time|once)|just kidding|"
    "just joking";
constexpr Pattern remark =
    "your *|(this|that) *|the (idea|sound|look|way|answer|suggestion|first|second|third|last)|"
    "to (ask|bother|say|hear)|option *";

constexpr Pattern appointment =
    "exam|exams|test|interview|viva|defence|defense|presentation|wedding|graduation|flight|trip|"
    "appointment|surgery|operation|marathon|concert|recital|party|lecture|class|lesson|shift";

bool is_lasting_noun(const Assertion& assertion, Terms value) {
  const std::vector<Term> noun = terms_in(assertion.noun, assertion.noun);
  if (ends_with(noun, person) || ends_with(noun, conversation_noun)) return false;
  if (assertion.attribute != assertion.noun) return true;
  // "My keys are on the table" is soon out of date, but "my exam is on Monday" is asked about
  // later.
  if (ends_with(noun, appointment) && starts_with(value, "in|on|at|next")) return true;
  const bool programming = is_exactly(noun, "code");
  if (is_attribute_noun(noun) && !programming) return !starts_with(value, "not|broken|wrong");
  return !programming && !is_description(value) && !assertion.negated &&
         !starts_with(value, "a (mess|bit|little|nightmare|disaster)|(in|on|at) (the|my|a|*)");
}

}  // namespace

bool is_worth_keeping(const Assertion& assertion, Terms clause) {
  const std::vector<Term> subject = terms_in(assertion.subject, assertion.subject);
  const std::vector<Term> value = terms_in(assertion.value, assertion.value);
  if (!subject.empty() && (!ends_with(subject, pet) || contains(subject, person))) return false;
  // "Cats like warm places" is about cats in general, and not about the user's pet.
  if (!subject.empty() && subject[0].word_shape == WordShape::capital) return false;
  if (assertion.guessed || starts_with(value, remark)) return false;
  if (contains(clause, temporary) && assertion.attribute != attributes::age) return false;
  if (assertion.attribute == attributes::description) {
    return !starts_with(value, "(a|an) (idiot|mess|fool|wreck|few|couple)");
  }
  return assertion.noun.empty() || is_lasting_noun(assertion, value);
}

}  // namespace memory_lab
