#include "core/long_term/facts/assertions.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/base/text/unicode.hpp"
#include "core/language/claims.hpp"
#include "core/language/clauses.hpp"
#include "core/language/confidence.hpp"
#include "core/language/slots.hpp"
#include "core/language/superseding.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"
#include "core/long_term/facts/other_subjects.hpp"
#include "core/long_term/facts/traits.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_text_bytes = 4000;

Assertion assertion_from(Statement statement) {
  Assertion assertion{std::move(statement)};
  assertion.slot = slot_of(assertion);
  assertion.comparable_value = comparable(assertion.value);
  return assertion;
}

/// Whether the user is the subject. A clause that has no subject keeps the one before it, as in "I
/// live in Leeds and play the oboe".
bool is_about_user(const Clause& clause, bool last_was) {
  if (starts_with(clause.terms, first_person)) return true;
  return last_was && contains(clause.lead, "and|,|but") &&
         clause.terms[0].word_shape != WordShape::capital &&
         !starts_with(clause.terms, "he|she|it|they|you|my|his|her|the|that|this");
}

/// Reads a clause that has none of the reader's own wordings.
std::optional<Statement> further_statement(std::string_view text, Terms clause, bool about_user) {
  if (about_user) return trait_in(text, clause);
  if (auto rule = rule_in(text, clause)) return rule;
  return statement_about_other(text, clause);
}

/// Whether the last assertion is believed, and was made in this clause.
bool ends_with_sure(const Assertions& assertions, const Clause& clause) {
  return !assertions.empty() && assertions.back().is_believed() &&
         assertions.back().begin == clause.terms.front().begin;
}

/// Turns an attribute and a value that the caller gave into the statement that the reader would
/// make of them.
Statement statement_of(const Details& fact, std::string_view user_id) {
  std::string attribute = fact.attribute;
  std::ranges::replace(attribute, '_', ' ');
  const std::string predicate = fold(attribute) + ' ' + fact.value;
  const std::vector<Term> terms = terms_in(predicate, predicate);
  const std::vector<Term> noun = terms_in(attribute, attribute);
  const auto verb = predicate_at(terms);
  Statement statement = verb && !wording_of_noun(noun) && noun.size() < terms.size()
                            ? claim_for("", verb->wording).statement
                            : claim_for_noun({.noun = noun}, false).statement;
  const std::string subject = fold(fact.subject);
  const bool is_user = subject == the_user || subject == "the user" || fact.subject == user_id;
  statement.subject = is_user ? "" : subject;
  statement.value = fact.value;
  statement.negated = fact.negated;
  statement.reach = fact.negated ? Reach::own_value : Reach::whole_slot;
  if (statement.verb == "is") statement.verb = explicit_verb;
  return statement;
}

/// Returns "sister" for a text that starts with "My sister", and nothing if it starts otherwise.
std::string companion_in(std::string_view text) {
  const std::vector<Term> terms = terms_in(text, text.substr(0, text.find_first_of(".,\n")));
  Terms rest = terms;
  if (!skip(rest, first_person_possessive)) return "";
  for (rest = at_most(rest, 3); !rest.empty(); rest = rest.subspan(1)) {
    if (starts_with_companion(rest)) return rest[0].folded;
  }
  return "";
}

std::string subject_of(const Statement& statement) {
  return statement.subject.empty() ? std::string(the_user) : statement.subject;
}

}  // namespace

Assertions assertions_in(std::string_view text) {
  Assertions assertions;
  if (text.size() > max_text_bytes) return assertions;
  std::vector<Statement> known = statements_in(text);
  auto next = known.begin();
  for (const std::string_view sentence : own_sentences(text)) {
    const std::vector<Term> terms = terms_in(text, sentence);
    bool about_user = false;
    const std::vector<Clause> clauses = clauses_in(terms);
    for (std::size_t place = 0; place < clauses.size(); ++place) {
      const Clause& clause = clauses[place];
      about_user = is_about_user(clause, about_user);
      const auto first = next;
      for (; next != known.end() && next->begin < clause.terms.back().end; ++next) {
        assertions.push_back(assertion_from(std::move(*next)));
      }
      if (next != first || clause.mood != Mood::asserted) continue;
      auto found = further_statement(text, clause.terms, about_user);
      if (!found) continue;
      const bool follows_sure = place > 0 && ends_with_sure(assertions, clauses[place - 1]);
      if (!stands_alone(clauses, place, follows_sure)) found->confidence = Confidence::unsure;
      found->begin = clause.terms.front().begin;
      found->end = clause.terms.back().end;
      assertions.push_back(assertion_from(*std::move(found)));
    }
  }
  return assertions;
}

Assertions assertions_of(const Memory& memory) {
  const Details& details = memory.details();
  if (memory.kind == MemoryKind::procedure && !details.task.empty()) {
    Assertion how{{.attribute = "procedure",
                   .value = memory.text,
                   .confidence = Confidence::sure,
                   .reach = Reach::whole_slot}};
    how.slot = "\t" + comparable(details.task);
    how.comparable_value = fold(memory.text);
    return {std::move(how)};
  }
  if (memory.kind != MemoryKind::fact) return {};

  Assertions said = assertions_in(memory.text);
  const bool from_text = said.size() == 1 && said[0].attribute == details.attribute &&
                         said[0].value == details.value && subject_of(said[0]) == details.subject;
  if (from_text) return said;
  if (!details.attribute.empty())
    return {assertion_from(statement_of(details, memory.scope.user_id))};
  // If the caller gave the fact a subject, "I" in its text refers to that subject.
  const bool names_another = !details.subject.empty() && fold(details.subject) != the_user;
  for (Assertion& assertion : said) {
    if (!names_another || !assertion.subject.empty()) continue;
    assertion.subject = details.subject;
    assertion.slot = slot_of(assertion);
  }
  return said;
}

bool replaces(const Assertion& newer, const Assertion& older) {
  return newer.is_believed() && newer.slot == older.slot &&
         (newer.comparable_value == older.comparable_value || overrules(newer, older));
}

bool is_among(const Assertion& assertion, const Assertions& others) {
  return std::ranges::any_of(others, [&](const Assertion& other) {
    return other.slot == assertion.slot && other.comparable_value == assertion.comparable_value &&
           other.negated == assertion.negated && other.is_believed() == assertion.is_believed() &&
           (other.attribute == attributes::dislikes) ==
               (assertion.attribute == attributes::dislikes);
  });
}

void describe(Memory& fact) {
  if (fact.kind != MemoryKind::fact || !fact.details().subject.empty()) return;
  if (!fact.details().attribute.empty()) {
    fact.own_details().subject = the_user;
    return;
  }
  const Assertions said = assertions_in(fact.text);
  if (said.empty()) {
    if (std::string whose = companion_in(fact.text); !whose.empty())
      fact.own_details().subject = std::move(whose);
    return;
  }
  const auto shares_subject = [&](const Assertion& one) { return one.subject == said[0].subject; };
  if (!std::ranges::all_of(said, shares_subject)) return;
  Details& details = fact.own_details();
  details.subject = subject_of(said[0]);
  if (said.size() > 1 || !said[0].is_believed()) return;
  details.attribute = said[0].attribute;
  details.value = said[0].value;
  details.negated = said[0].negated;
}

void redescribe(Memory& fact, const Memory& before) {
  const Details& old = before.details();
  if (fact.kind != MemoryKind::fact || fact.details().value != old.value) return;
  Memory plain{.text = before.text, .kind = MemoryKind::fact};
  describe(plain);
  Details& details = fact.own_details();
  if (details.subject == plain.details().subject) details.subject.clear();
  details.attribute.clear();
  details.value.clear();
  details.negated = false;
  describe(fact);
}

}  // namespace memory_lab
