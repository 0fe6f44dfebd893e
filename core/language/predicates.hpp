#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"
#include "core/language/values.hpp"

namespace memory_lab {

/// A way to state an attribute: the words between the subject and the value.
struct Wording {
  Pattern pattern;
  std::string_view attribute;
  /// The plain form in which it is said back.
  std::string_view verb;
  Shape shape = Shape::phrase;
};

struct Predicate {
  Wording wording;
  bool negated = false;
  /// What follows the wording.
  Terms rest;
};

/// Whether "am" or "is" is understood, as before "allergic" in "I am Sam and allergic to nuts".
enum class Copula : std::uint8_t { absent, understood };

/// The known predicate that the terms start with, past any adverbs and negation.
std::optional<Predicate> predicate_at(Terms terms, Copula copula = Copula::absent);

/// The wording that a noun such as "hobby" or "job" stands for. Its verb is empty if the noun
/// itself is said back.
std::optional<Wording> wording_of_noun(Terms noun);

}  // namespace memory_lab
