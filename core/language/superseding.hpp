#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/statements.hpp"

namespace memory_lab {

/// A subject, attribute or value as it is compared: folded, without articles, and in one spelling
/// ("favorite color" and "favourite colour" are the same).
std::string comparable(std::string_view text);

/// Whether a new value replaces the old one, as for a name, or joins it, as for likes.
bool is_single_valued(const Statement& statement);

/// The same for any two statements of which one could supersede the other; a key to index them by.
std::string slot_of(const Statement& statement);

/// Of two values in one slot, whether the newer wins. A denial or a guess may leave both standing.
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

/// For each statement, oldest first, whether no later one supersedes it.
std::vector<bool> still_holding(std::span<const KeyedStatement> statements);

}  // namespace memory_lab
