#pragma once

#include <optional>
#include <string>

#include "core/language/other_languages.hpp"
#include "core/language/predicates.hpp"
#include "core/language/statements.hpp"
#include "core/language/subjects.hpp"
#include "core/language/values.hpp"

namespace memory_lab {

/// A statement whose value has not been read yet, with the shape that the value must have. Its
/// confidence is the highest that the wording allows, and the value can only lower it.
struct Claim {
  Statement statement;
  ValueShape shape = ValueShape::whole;
};

/// Starts the statement that a wording makes about a subject.
Claim claim_for(const std::string& subject, const Wording& wording);
/// Starts the statement "my NOUN is ...". A known noun, such as "job", gives its own attribute.
Claim claim_for_noun(const Possession& possession, bool plural);
Claim claim_for_foreign(const ForeignClause& clause);
/// Starts the statement that gives the subject's name.
Claim name_of(const std::string& subject);

/// Reads the "is" or "is not" of "my X is Y", and leaves `rest` at the value.
std::optional<Claim> read_noun_is(const Possession& possession, Terms& rest);

/// Whether the predicate is about the possession itself. "My sister is a nurse" describes the
/// sister, but "my dream job is a nurse" gives a value to the noun.
bool describes_possession(const Predicate& predicate, const Possession& possession);

}  // namespace memory_lab
