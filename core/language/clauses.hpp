#pragma once

#include <cstdint>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

/// What the speaker does with a clause. Only an asserted clause can state a fact.
enum class Mood : std::uint8_t {
  asserted,
  asked,
  /// The clause is imagined, doubted or reported from someone else.
  supposed,
};

struct Clause {
  /// The terms before the clause itself, such as conjunctions, punctuation, "hi" or "by the way".
  Terms lead;
  /// The clause itself, which has at least one term.
  Terms terms;
  Mood mood = Mood::asserted;
};

/// Splits a sentence wherever a new subject, verb or question starts. The "and" inside a list does
/// not start a new clause.
std::vector<Clause> clauses_in(Terms sentence);

bool is_quote(const Term& term);
bool has_unpaired_quote(Terms terms);

}  // namespace memory_lab
