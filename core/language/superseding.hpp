#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/statements.hpp"

namespace memory_lab {

/// Returns the form in which a subject, attribute or value is compared: case-folded, without
/// articles and in one spelling, so that "favorite color" equals "favourite colour".
std::string comparable(std::string_view text);

/// Whether a new value replaces the old one, as a name does, or is added to it, as a liking is.
bool is_single_valued(const Statement& statement);

/// Returns the slot that a statement fills, such as the user's home. One statement can supersede
/// another only if they have the same slot, so the slot serves as an index key.
std::string slot_of(const Statement& statement);

/// Whether the newer of two values in one slot wins. After a denial or a guess, both may stay true.
bool overrules(const Statement& newer, const Statement& older);

/// Whether `newer` takes the place of `older`: by another value, by a denial, or by saying it
/// again.
bool supersedes(const Statement& newer, const Statement& older);

/// A statement together with the forms in which it is compared.
struct KeyedStatement : Statement {
  explicit KeyedStatement(Statement statement);

  std::string slot;
  std::string subject_key;
  std::string attribute_key;
  std::string value_key;
};

/// Takes statements oldest first, and says for each one whether it is still true, that is, whether
/// no later one supersedes it.
std::vector<bool> still_true(std::span<const KeyedStatement> statements);

}  // namespace memory_lab
