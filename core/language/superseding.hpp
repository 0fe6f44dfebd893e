#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/language/slots.hpp"
#include "core/language/statements.hpp"

namespace memory_lab {

/// A statement together with the forms in which it is compared.
struct KeyedStatement : Statement {
  explicit KeyedStatement(Statement statement);

  std::string slot;
  std::string subject_key;
  std::string attribute_key;
  std::string value_key;
};

/// Whether the newer of two different values in one slot wins. It must be at least as certain as
/// the older one. After a denial or an "also", both stay true.
bool overrules(const Statement& newer, const Statement& older);

/// Whether `newer` takes the place of `older`: by another value, by a denial, or by saying it
/// again. An unsure statement never does.
bool supersedes(const Statement& newer, const Statement& older);

/// Takes statements oldest first, and says for each one whether it is still true, that is, whether
/// no later one supersedes it.
std::vector<bool> still_true(std::span<const KeyedStatement> statements);

}  // namespace memory_lab
