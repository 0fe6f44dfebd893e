#include "core/agent/recorded_summary.hpp"

namespace memory_lab {

const SummaryAttempt* recorded_attempt(const Journal& journal, const Exchanged& exchange) {
  const SummaryAttempt* attempt = nullptr;
  for (const Event& event : journal.events().subspan(exchange.basis)) {
    if (const auto* ended = change_in<AgentEvent, Exchanged>(event)) {
      if (ended == &exchange) break;
      attempt = nullptr;
    }
    if (const auto* found = change_in<WindowEvent, SummaryAttempt>(event)) attempt = found;
  }
  return attempt;
}

}  // namespace memory_lab
