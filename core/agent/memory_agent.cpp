#include <utility>

#include "core/agent/agent.hpp"
#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "core/long_term/policies/reading/read_policies.hpp"
#include "core/long_term/recall/recall.hpp"
#include "core/long_term/store/store_json.hpp"
#include "memory_lab/agent.hpp"

namespace memory_lab {

MemoryAgent::MemoryAgent(const Settings& settings)
    : agent_(std::make_unique<Agent>(State::restore({.settings = settings}))) {}

MemoryAgent::MemoryAgent(std::unique_ptr<Agent> agent) : agent_(std::move(agent)) {}
MemoryAgent::MemoryAgent(MemoryAgent&& other) noexcept = default;
MemoryAgent& MemoryAgent::operator=(MemoryAgent&& other) noexcept = default;
MemoryAgent::~MemoryAgent() = default;

Settings MemoryAgent::settings() const { return agent_->state().settings(); }

void MemoryAgent::configure(const Settings& settings, const Instant& now) {
  agent_->configure(settings, now);
}

Trace MemoryAgent::chat(std::string message, const Model& model, const Instant& now) {
  PendingExchange pending = agent_->begin(std::move(message), now);
  while (const ModelRequest* request = pending.exchange.request()) {
    pending.exchange.answer(model(*request));
  }
  return agent_->commit(pending);
}

Trace MemoryAgent::chat(std::string message, const Instant& now) {
  PendingExchange pending = agent_->begin(std::move(message), now);
  pending.exchange.finish_with_mock();
  return agent_->commit(pending);
}

std::span<const Turn> MemoryAgent::turns() const {
  return agent_->state().short_term->history().turns();
}

Window MemoryAgent::window() const {
  const ShortTermMemory& short_term = *agent_->state().short_term;
  return short_term.select(short_term.settings());
}

void MemoryAgent::add_turns(std::vector<Message> turns, const Instant& now) {
  agent_->state().short_term->add(std::move(turns), now);
}

void MemoryAgent::new_session(const Instant& now) { agent_->new_session(now); }

MemoryId MemoryAgent::remember(Memory memory, const Instant& now) {
  return agent_->state().long_term->remember(std::move(memory), now);
}

Recall MemoryAgent::recall(std::string_view query, const Instant& now) const {
  check_text(query, "query");
  const State& state = agent_->state();
  return memory_lab::recall(*state.long_term, query,
                            {.search = state.agent_settings.recall.search,
                             .scope = visible_to(state.agent_settings.store),
                             .time = now});
}

std::vector<Memory> MemoryAgent::memories(const Filter& filter, const Instant& now) const {
  return agent_->state().long_term->list(filter, now);
}

void MemoryAgent::edit(Memory memory, const Instant& now) {
  agent_->state().long_term->edit(std::move(memory), now);
}

std::size_t MemoryAgent::forget(MemoryId id, const Instant& now) {
  return agent_->state().long_term->forget(id, now);
}

StoreRules MemoryAgent::store_rules() const { return agent_->state().long_term->rules(); }

void MemoryAgent::configure_store(const StoreRules& rules, const Instant& now) {
  // The reader knows each rule's range, and whatever passes it can be saved and loaded again.
  const JsonDocument written(to_json(rules), JsonDocument::Source::arguments);
  agent_->state().long_term->configure(written.root().as<StoreRules>(), now);
}

std::string MemoryAgent::save_checkpoint() const {
  return memory_lab::save_checkpoint(agent_->state().snapshot());
}

MemoryAgent MemoryAgent::load_checkpoint(std::string_view text) {
  return MemoryAgent(std::make_unique<Agent>(State::restore(memory_lab::load_checkpoint(text))));
}

std::string MemoryAgent::save_journal() const {
  return memory_lab::save_journal(agent_->journal());
}

MemoryAgent MemoryAgent::load_journal(std::string_view text) {
  return MemoryAgent(std::make_unique<Agent>(memory_lab::load_journal(text)));
}

}  // namespace memory_lab
