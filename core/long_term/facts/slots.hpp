#pragma once

#include <string>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// The verb of a statement whose attribute and value were given as such, not read from a sentence.
inline constexpr std::string_view given_outright = "=";

/// Whether a noun names something that has a value, as "birthday" does and "car" does not.
bool is_attribute_noun(Terms noun);
/// Whether a value tells what something is like, as in "my car is old", and not what it is.
bool is_description(Terms value);

/// Like `slot_of`, but slower to see a conflict, because a store's mistakes last: "my car is red"
/// and "my car is old" fill different slots.
std::string fact_slot(const Statement& statement);

/// What a question and the facts that answer it have in common.
std::string topic_of(std::string_view subject, std::string_view attribute);

}  // namespace memory_lab
