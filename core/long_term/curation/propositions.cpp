#include "core/long_term/curation/propositions.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/base/text/words.hpp"
#include "core/language/questions.hpp"
#include "core/language/slots.hpp"
#include "core/language/superseding.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

Person person_of(const Memory& memory) { return is_reply(memory) ? Person::second : Person::first; }

/// A reply may both quote the user's "I" and address the user as "you".
Assertions read(std::string_view text, Person user) {
  Assertions assertions = assertions_in(text);
  if (user == Person::first) return assertions;
  for (Statement& statement : statements_in(text, user)) {
    Assertion assertion{std::move(statement)};
    assertion.slot = slot_of(assertion);
    assertion.comparable_value = comparable(assertion.value);
    assertions.push_back(std::move(assertion));
  }
  std::ranges::stable_sort(assertions, {}, &Assertion::begin);
  return assertions;
}

bool has_all(const Stems& stems, const Stems& wanted) {
  return wanted.size() <= stems.size() &&
         std::ranges::all_of(wanted, [&](const std::string& stem) { return stems.contains(stem); });
}

bool is_long_number(const std::string& stem) {
  return stem.size() >= 3 && stem.find_first_of("0123456789") != std::string::npos;
}

Proposition from_assertion(std::string words, const Assertion& assertion) {
  Proposition proposition{
      .words = std::move(words), .assertion = assertion, .value = stems_in(assertion.value)};
  Stems topic = stems_in(assertion.noun.empty() ? assertion.verb : assertion.noun);
  // "I'm Sam" has no word for its topic, and not every Sam is the user.
  if (topic.empty()) topic = stems_in(assertion.attribute);
  proposition.stems = stems_in(assertion.subject + ' ' + assertion.value);
  proposition.stems.merge(topic);
  return proposition;
}

void add_if_informative(std::vector<Proposition>& propositions, std::string_view text) {
  for (const std::string_view sentence : sentences_in(text)) {
    if (!questions_in(sentence, 1).empty()) continue;
    std::vector<std::string> words = content_words(sentence);
    std::erase_if(words, is_small_talk);
    if (words.size() > 1 || std::ranges::any_of(words, is_long_number)) {
      propositions.push_back(proposition_from(without_asides(sentence)));
    }
  }
}

/// Whether `other` has the proposition's value, but denies it or says it of something else.
bool says_otherwise(const Assertion& other, const Proposition& proposition, const Assertion& own) {
  if (!has_all(stems_in(other.value), proposition.value)) return false;
  // "Green tea" is another value than "tea", but words after a long number do not change it.
  const bool is_number = std::ranges::any_of(proposition.value, is_long_number);
  return other.negated != own.negated || !has_all(proposition.stems, stems_in(other.subject)) ||
         (!is_number && !has_all(proposition.stems, stems_in(other.value)));
}

}  // namespace

Stems stems_in(std::string_view text) {
  Stems stems;
  for (const std::string& word : search_words(text)) stems.insert(term_of(word));
  return stems;
}

bool Proposition::is_in(std::string_view text, Person user) const {
  if (stems.empty()) return text.find(words) != std::string_view::npos;
  bool has_value = false;
  bool has_stems = false;
  for (const std::string_view other : sentences_in(text)) {
    const Stems found = stems_in(other);
    has_value = has_value || has_all(found, value);
    has_stems = has_stems || has_all(found, stems);
  }
  if (!assertion || !has_value) return has_stems;

  const Assertions said = read(text, user);
  if (is_among(*assertion, said)) return true;
  return has_stems && !value.empty() && std::ranges::none_of(said, [&](const Assertion& other) {
           return says_otherwise(other, *this, *assertion);
         });
}

bool Proposition::is_in(const Memory& memory) const {
  const Details& details = memory.details();
  return is_in(memory.text, person_of(memory)) ||
         (!details.outcome.empty() && is_in(memory.text + ' ' + details.outcome)) ||
         (assertion && !details.attribute.empty() && is_among(*assertion, assertions_of(memory)));
}

Proposition proposition_from(std::string_view sentence) {
  Proposition proposition{.words = std::string(sentence), .stems = stems_in(sentence)};
  std::ranges::copy_if(proposition.stems, std::inserter(proposition.value, proposition.value.end()),
                       is_long_number);
  return proposition;
}

std::vector<Proposition> propositions_in(std::string_view text, Person user) {
  std::vector<Proposition> propositions;
  const Assertions assertions = read(text, user);
  auto next = assertions.begin();
  for (const std::string_view sentence : sentences_in(text)) {
    const auto end = static_cast<std::size_t>(sentence.data() - text.data()) + sentence.size();
    const auto first = next;
    for (; next != assertions.end() && next->begin < end; ++next) {
      const std::string_view clause = text.substr(next->begin, next->end - next->begin);
      propositions.push_back(from_assertion(std::string(clause), *next));
    }
    if (next == first) {
      add_if_informative(propositions, sentence);
    } else if (const Assertions own = assertions_in(sentence); !own.empty()) {
      add_if_informative(propositions, without_assertions(sentence, own));
    }
  }
  return propositions;
}

std::vector<Proposition> propositions_of(const Memory& memory) {
  if (memory.details().attribute.empty() || memory.kind != MemoryKind::fact) {
    return propositions_in(memory.text, person_of(memory));
  }
  std::vector<Proposition> propositions;
  for (const Assertion& assertion : assertions_of(memory)) {
    propositions.push_back(from_assertion(memory.text, assertion));
  }
  return propositions;
}

Assertions all_assertions_of(const Memory& memory) {
  const Details& details = memory.details();
  Assertions all = read(memory.text, person_of(memory));
  const auto add = [&](Assertions more) { std::ranges::move(more, std::back_inserter(all)); };
  if (!details.outcome.empty()) add(assertions_in(memory.text + ' ' + details.outcome));
  if (!details.attribute.empty()) add(assertions_of(memory));
  return all;
}

bool is_reply(const Memory& memory) { return is_one_of(memory.speaker, {"assistant", "tool"}); }

}  // namespace memory_lab
