#pragma once

#include <optional>
#include <string_view>

#include "core/language/terms.hpp"

// This file reads the simplest statements and questions in Spanish, French, German, Portuguese,
// Russian, Chinese and Japanese.

namespace memory_lab {

/// The parts of a clause. If it has both a noun and an attribute, the noun is the subject, as in
/// "my cat is called". If it has only a noun, the clause means "my NOUN is".
struct ForeignClause {
  std::string_view attribute;
  Terms noun;
  /// A question has no value.
  Terms value;
  bool negated = false;
};

std::optional<ForeignClause> foreign_statement(Terms clause);
std::optional<ForeignClause> foreign_question(Terms clause);

/// Whether a statement or a question in one of these languages starts here.
bool opens_foreign_clause(Terms terms);

/// Whether the clause has the form of a question in one of them, whatever it asks.
bool is_foreign_question(Terms clause);

}  // namespace memory_lab
