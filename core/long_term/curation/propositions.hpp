#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/statements.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The stems of the words of a text, exactly as the term index has them.
using Stems = std::set<std::string>;

Stems stems_in(std::string_view text);

/// One thing that a text says, in a form that can be recognised in other words. Forgetting uses it
/// to find the copies of a fact, and the diagnosis to follow a fact into the prompt.
struct Proposition {
  /// The sentence or clause that says it.
  std::string words;
  /// It is empty if the statement reader did not understand the sentence.
  std::optional<Assertion> assertion;
  /// A sentence that has all of these says the same.
  Stems stems;
  /// The stems that give it away alone: the assertion's value, or else the sentence's long numbers.
  Stems value;

  /// Whether the text says this too. "My sister lives in Leeds" does not say "I live in Leeds".
  [[nodiscard]] bool is_in(std::string_view text, Person user = Person::first) const;
  [[nodiscard]] bool is_in(const Memory& memory) const;
};

/// A whole sentence as one proposition, which is known by its words alone.
Proposition proposition_from(std::string_view sentence);

/// What a text says, in order. Questions and small talk say nothing.
std::vector<Proposition> propositions_in(std::string_view text, Person user = Person::first);
std::vector<Proposition> propositions_of(const Memory& memory);

/// Every assertion that `Proposition::is_in` finds in the memory: in its text, outcome and fields.
Assertions all_assertions_of(const Memory& memory);

/// Whether the agent or a tool said it, and not a person.
bool is_reply(const Memory& memory);

}  // namespace memory_lab
