#pragma once

#include <compare>
#include <string>

namespace memory_lab {

/// Whose a memory is. An empty id means nobody's in particular.
struct Scope {
  std::string user_id;
  std::string agent_id;
  std::string session_id;

  auto operator<=>(const Scope&) const = default;
};

/// Whether a memory of one scope may curate a memory of the other. A user is the same person in
/// every session; with no user, the session is all that tells two people apart.
inline bool same_owner(const Scope& one, const Scope& other) {
  return one.user_id == other.user_id && one.agent_id == other.agent_id &&
         (!one.user_id.empty() || one.session_id == other.session_id);
}

}  // namespace memory_lab
