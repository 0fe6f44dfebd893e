#pragma once

#include <optional>
#include <string>

#include "core/language/other_languages.hpp"
#include "core/language/predicates.hpp"
#include "core/language/statements.hpp"
#include "core/language/subjects.hpp"
#include "core/language/values.hpp"

namespace memory_lab {

/// A statement that waits for its value.
struct Claim {
  Statement statement;
  Shape shape = Shape::whole;
};

Claim claim_for(const std::string& subject, const Wording& wording);
Claim claim_for_noun(const Possession& possession, bool plural);
Claim claim_for_foreign(const ForeignClause& clause);
Claim name_of(const std::string& subject);

/// Reads the "is" or "is not" of "my X is Y", and leaves `rest` at the value.
std::optional<Claim> read_noun_is(const Possession& possession, Terms& rest);

/// "My sister is a nurse" describes the sister; "my dream job is a nurse" gives a value to a noun.
bool describes_possession(const Predicate& predicate, const Possession& possession);

}  // namespace memory_lab
