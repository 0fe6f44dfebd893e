#pragma once

#include <optional>
#include <string_view>

#include "core/language/terms.hpp"

// The plainest statements and questions of Spanish, French, German, Portuguese, Russian, Chinese
// and Japanese.

namespace memory_lab {

/// A clause taken apart. With both a noun and an attribute, the noun is the subject: "my cat is
/// called". With a noun alone, the clause is "my NOUN is".
struct ForeignClause {
  std::string_view attribute;
  Terms noun;
  /// Empty in a question.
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
