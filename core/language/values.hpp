#pragma once

#include <cstdint>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

/// What kind of value follows a wording, which decides where the value ends.
enum class Shape : std::uint8_t {
  /// The rest of the clause: "fish and chips".
  whole,
  /// Up to the first aside: "Porto" in "Porto with my sister".
  phrase,
  list,
  name,
  /// What follows a bare "I am", which is more often a mood than a name.
  possible_name,
  job,
  description,
  years,
  diets,
  foods,
  /// The "nut" of "a nut allergy".
  allergen,
};

/// Whether the terms start like a value of this shape.
bool can_start(Terms terms, Shape shape);

/// The values that the rest of a clause holds: several for a list, none if nothing fits.
std::vector<Terms> values_in(Terms rest, Shape shape);

/// The terms without closing punctuation and afterthoughts such as "any more" or "by the way".
Terms without_afterthoughts(Terms terms);

}  // namespace memory_lab
