#pragma once

#include <string>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// The verb that marks a statement whose attribute and value were given by the caller, and not read
/// from a sentence.
inline constexpr std::string_view explicit_verb = "=";

/// Returns the form in which a subject, attribute or value is compared: case-folded, without
/// articles and in one spelling, so that "favorite color" equals "favourite colour".
std::string comparable(std::string_view text);

/// Whether a new value replaces the old one, as a name does, or is added to it, as a liking is.
bool is_single_valued(const Statement& statement);

/// Whether a noun names something that has a value, as "birthday" does and "car" does not.
bool is_attribute_noun(Terms noun);

/// Returns a key that is equal for a question and the statements that answer it.
std::string topic_of(std::string_view subject, std::string_view attribute);

/// Returns the slot that a statement fills, such as the user's town. One statement can supersede
/// another only if they have the same slot, so the slot serves as an index key. Values that can be
/// true together, as in "my car is red" and "my car is old", fill different slots.
std::string slot_of(const Statement& statement);

}  // namespace memory_lab
