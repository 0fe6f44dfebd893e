#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"
#include "core/language/values.hpp"

namespace memory_lab {

/// One way to state an attribute. Its pattern matches the words between the subject and the value.
struct Wording {
  Pattern pattern;
  std::string_view attribute;
  /// The base form of the verb, which the mock model uses when it repeats the fact.
  std::string_view verb;
  ValueShape shape = ValueShape::phrase;
};

/// A wording that was found in a clause.
struct Predicate {
  Wording wording;
  bool negated = false;
  /// The terms after the wording, where the value starts.
  Terms rest;
};

/// Whether "am" or "is" is implied, as it is before "allergic" in "I am Sam and allergic to nuts".
enum class Copula : std::uint8_t { absent, understood };

/// Returns the known predicate that the terms start with, after any adverbs and negation.
std::optional<Predicate> predicate_at(Terms terms, Copula copula = Copula::absent);

/// Returns the wording that a noun such as "hobby" or "job" stands for. Its verb is empty if a
/// reply should repeat the noun itself.
std::optional<Wording> wording_of_noun(Terms noun);

}  // namespace memory_lab
