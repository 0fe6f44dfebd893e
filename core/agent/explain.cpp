#include "core/agent/explain.hpp"

#include <algorithm>
#include <utility>

#include "core/agent/exchange/exchange.hpp"
#include "core/agent/recorded_summary.hpp"
#include "core/long_term/recall/recorded_recall.hpp"

namespace memory_lab {
namespace {

const Exchanged* exchange_ending_at(const Agent& agent, std::size_t turn) {
  const Exchanged* record = agent.journal().exchange_of(turn);
  return record != nullptr && record->reply_turn == turn ? record : nullptr;
}

const std::string& text_at(const Agent& agent, std::size_t turn) {
  return agent.state().short_term->history()[turn].message.content;
}

/// Adds what only the record knows to a trace that was computed from the state `then`.
Trace as_recorded(Trace trace, const Exchanged& record, const State& then) {
  trace.written.turns = {record.message_turn, record.reply_turn};
  trace.redacted = std::ranges::any_of(
      record.recalled, [&](MemoryId id) { return then.long_term->find(id) == nullptr; });
  return trace;
}

}  // namespace

Trace preview(const State& state, const Settings& settings, std::string message,
              const Instant& time) {
  Exchange exchange(state, settings, std::move(message), time);
  exchange.finish_with_mock();
  return exchange.trace();
}

std::optional<Trace> explain(const Agent& agent, std::size_t turn) {
  const Exchanged* record = exchange_ending_at(agent, turn);
  if (record == nullptr) return std::nullopt;

  const State then = agent.journal().state_at(record->basis);
  repeat_recall(then.long_term->index(), record->recalled, record->scores);
  Exchange exchange(then, then.settings(), text_at(agent, record->message_turn),
                    agent.journal().time_of(*record));
  exchange.settle_summary(recorded_attempt(agent.journal(), *record));
  for (const ToolRound& round : record->tool_rounds) {
    exchange.answer({.text = round.text, .tool_calls = round.calls});
  }
  exchange.answer({.text = text_at(agent, turn),
                   .model = record->model,
                   .is_mock = record->is_mock,
                   .mock_version = record->mock_version,
                   .usage = record->usage});
  Trace trace = exchange.trace();
  trace.written.store.decisions = record->decisions;
  return as_recorded(std::move(trace), *record, then);
}

std::optional<Trace> what_if(const Agent& agent, std::size_t turn,
                             const std::function<void(Settings&)>& change) {
  const Exchanged* record = exchange_ending_at(agent, turn);
  if (record == nullptr) return std::nullopt;

  const State then = agent.journal().state_at(record->basis);
  repeat_recall(then.long_term->index(), record->recalled, record->scores);
  Settings settings = then.settings();
  change(settings);
  const std::string& message = text_at(agent, record->message_turn);
  return as_recorded(preview(then, settings, message, agent.journal().time_of(*record)), *record,
                     then);
}

}  // namespace memory_lab
