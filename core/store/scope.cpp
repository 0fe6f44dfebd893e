#include "core/store/scope.hpp"

#include "core/limits.hpp"

namespace memory_lab {

void check_scope(const Scope& scope) {
  check_text(scope.user_id, "userId");
  check_text(scope.agent_id, "agentId");
  check_text(scope.session_id, "sessionId");
}

bool ScopeFilter::admits(const Scope& scope) const {
  return (!user_id || user_id == scope.user_id) && (!agent_id || agent_id == scope.agent_id) &&
         (!session_id || session_id == scope.session_id);
}

}  // namespace memory_lab
