#pragma once

#include <compare>
#include <optional>
#include <string>

namespace memory_lab {

/// Whose a memory is. An empty id means nobody's in particular.
struct Scope {
  std::string user_id;
  std::string agent_id;
  std::string session_id;

  auto operator<=>(const Scope&) const = default;
};

void check_scope(const Scope& scope);

/// The scopes that a read may see. An id that is given must match exactly.
struct ScopeFilter {
  std::optional<std::string> user_id;
  std::optional<std::string> agent_id;
  std::optional<std::string> session_id;

  [[nodiscard]] bool admits(const Scope& scope) const;
};

}  // namespace memory_lab
