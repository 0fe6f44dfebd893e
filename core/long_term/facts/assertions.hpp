#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/language/statements.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// A statement, with the keys that decide whether another one replaces it.
struct Assertion : Statement {
  /// One assertion can replace another only if they have the same slot.
  std::string slot;
  std::string comparable_value;
};

using Assertions = std::vector<Assertion>;

/// Returns what a text asserts about anyone, in order. A text over 4,000 bytes is not read.
Assertions assertions_in(std::string_view text);

/// Returns what a fact or a procedure asserts. Its attribute and value, or its task, are used if it
/// has them, and otherwise its text is read. Other kinds of memory assert nothing.
Assertions assertions_of(const Memory& memory);

/// Whether `newer` replaces `older`, by giving another value, denying it or repeating it.
bool replaces(const Assertion& newer, const Assertion& older);
/// Whether one of the others says exactly the same thing.
bool is_among(const Assertion& assertion, const Assertions& others);

/// Fills in a fact's subject, attribute and value from its text, unless the caller gave them.
void describe(Memory& fact);
/// Fills them in again after the text was edited, dropping those that came from `before`.
void redescribe(Memory& fact, const Memory& before);

}  // namespace memory_lab
