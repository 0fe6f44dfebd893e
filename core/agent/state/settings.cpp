#include "core/agent/state/settings.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace memory_lab {

void check_settings(const AgentSettings& settings) {
  check_text(settings.instructions, "instructions");
  check_text(settings.store.user_id, "userId");
  check_text(settings.store.agent_id, "agentId");
  if (settings.recall.search.k > limits::count) throw invalid_field("k", "is out of range");
}

}  // namespace memory_lab
