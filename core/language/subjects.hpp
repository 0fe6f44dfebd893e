#pragma once

#include <optional>
#include <string>

#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

inline constexpr Pattern first_person = "i|we|[the] user";
inline constexpr Pattern first_person_possessive = "my|our|[the] (user 's|users)";

/// Someone or something of the user's. "dog's name" has the owner "dog" and the noun "name".
struct Possession {
  /// The owner has the same form as `Statement::subject`, so it is empty for the user.
  std::string owner;
  Terms noun;
};

/// Splits the words after a possessive at their last "'s".
Possession possession_in(std::string owner, Terms words);

/// The subject that stands for the possession itself, such as "sister's dog".
std::string as_subject(const Possession& possession);

/// Who a clause is about, and the rest of the clause. "I" is a possession with no noun.
struct Subject {
  Possession possession;
  Terms rest;
};

/// Returns the subject that a clause starts with, if it is the user or something of theirs. "She",
/// "his" and "it" refer to `antecedent`.
std::optional<Subject> subject_at(Terms clause, Person user,
                                  const std::optional<std::string>& antecedent);

/// Returns the short noun phrase that the terms start with. It is empty unless a verb follows.
Terms noun_before_verb(Terms terms);

}  // namespace memory_lab
