#pragma once

#include <cstdint>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

enum class Mood : std::uint8_t {
  asserted,
  asked,
  /// Imagined, doubted or reported from someone else.
  supposed,
};

struct Clause {
  /// What comes before the clause proper: conjunctions, punctuation, "hi", "by the way".
  Terms lead;
  /// Never empty.
  Terms terms;
  Mood mood = Mood::asserted;
};

/// Splits a sentence wherever a new subject, verb or question starts. The "and" of a list splits
/// nothing.
std::vector<Clause> clauses_in(Terms sentence);

bool is_quote(const Term& term);
bool has_unpaired_quote(Terms terms);

}  // namespace memory_lab
