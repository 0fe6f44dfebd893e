#pragma once

#include <string>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// The verb that marks a statement whose attribute and value were given by the caller, and not read
/// from a sentence.
inline constexpr std::string_view explicit_verb = "=";

/// Whether a noun names something that has a value, as "birthday" does and "car" does not.
bool is_attribute_noun(Terms noun);
/// Whether a value tells what something is like, as in "my car is old", and not what it is.
bool is_description(Terms value);

/// Like `slot_of`, but with finer slots, because a fact that the store replaces by mistake stays
/// lost. For example, "my car is red" and "my car is old" fill different slots.
std::string fact_slot(const Statement& statement);

/// Returns a key that is equal for a question and the facts that answer it.
std::string topic_of(std::string_view subject, std::string_view attribute);

}  // namespace memory_lab
