#pragma once

#include <cstdint>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

/// What kind of value follows a wording, which decides where the value ends.
enum class ValueShape : std::uint8_t {
  /// The value is the rest of the clause, such as "fish and chips".
  whole,
  /// The value ends before any added detail, so it is "Porto" in "Porto with my sister".
  phrase,
  /// The value follows "moved to", so it may be a place, a day or a program.
  destination,
  /// The value follows "work at" or "study", where a time or a manner may stand instead.
  occupation,
  list,
  name,
  /// The value follows a plain "I am", so it is more often a mood than a name.
  possible_name,
  job,
  description,
  years,
  diets,
  foods,
  /// The value is the "nut" in "a nut allergy".
  allergen,
};

/// Whether the terms start like a value of this shape.
bool can_start(Terms terms, ValueShape shape);

/// Returns the values in the rest of a clause. A list has several, and there may be none.
std::vector<Terms> values_in(Terms rest, ValueShape shape);

/// Whether the terms are nothing but punctuation and fillers.
bool is_only_filler(Terms terms);

/// Drops closing punctuation and fillers such as "any more" or "by the way" from the end.
Terms without_trailing_fillers(Terms terms);

}  // namespace memory_lab
