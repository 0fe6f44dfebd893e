#include "core/agent/follow_up.hpp"

#include <array>
#include <utility>

#include "core/agent/explain.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

std::optional<ModelExtraction> extraction_after(const Agent& agent,
                                                const PendingExchange& committed,
                                                std::size_t turn) {
  const auto& store = agent.state().long_term;
  const Trace& trace = committed.exchange.trace();
  const ExchangeWrites& writes = trace.written.store;
  const std::array messages{Message{.role = Role::user, .content = trace.message}};
  std::vector<ModelExtraction> begun = begin_extractions(
      store, messages, writes.settings.write,
      origin_of(writes.settings, *store, turn, committed.time), trace.reply.is_mock);
  if (begun.empty()) return std::nullopt;
  return std::move(begun.front());
}

std::vector<MemoryId> remember_held(Agent& agent, std::size_t turn, const Instant& time) {
  const std::optional<Trace> trace = explain(agent, turn);
  if (!trace) throw invalid_field("turn", "must be a reply that the journal holds");
  const Trace::Written& written = trace->written;
  return write_held(*agent.state().long_term, written.store, written.turns.front(), time);
}

}  // namespace memory_lab
