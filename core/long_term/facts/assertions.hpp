#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/language/statements.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// A statement, with what decides whether another replaces it.
struct Assertion : Statement {
  /// The same for any two of which one could replace the other.
  std::string slot;
  std::string comparable_value;
};

using Assertions = std::vector<Assertion>;

/// What a text asserts about anyone, in order. A text longer than a few paragraphs is not read.
Assertions assertions_in(std::string_view text);

/// What a fact or a procedure asserts: its own attribute and value or task, or else what its text
/// says. Other kinds assert nothing, and cost nothing.
Assertions assertions_of(const Memory& memory);

/// By another value, by a denial, or by saying it again.
bool replaces(const Assertion& newer, const Assertion& older);
/// Whether one of the others says the very same.
bool is_among(const Assertion& assertion, const Assertions& others);

/// Gives a fact the subject, attribute and value of its text, unless it has its own.
void describe(Memory& fact);
/// The same after its text has changed: what it kept from `before` no longer counts.
void redescribe(Memory& fact, const Memory& before);

}  // namespace memory_lab
