#include "core/agent/agent.hpp"

#include <memory>
#include <string>
#include <utility>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/agent/state/state_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

/// A memory that is not given is null.
std::shared_ptr<Agent> create(std::shared_ptr<ShortTermMemory> short_term,
                              std::shared_ptr<LongTermMemory> long_term,
                              const std::string& arguments, const std::string& now) {
  State state;
  if (short_term) state.short_term = std::move(short_term);
  if (long_term) state.long_term = std::move(long_term);
  const Settings settings = arguments_as(arguments, state.settings());
  state.agent_settings = settings.agent;
  state.short_term->configure(settings.window, host_time(now));
  return std::make_shared<Agent>(state);
}

std::shared_ptr<Agent> load(const std::string& text) {
  const State state = State::restore(load_checkpoint(text));
  return std::make_shared<Agent>(state);
}

std::string save(const Agent& agent) { return save_checkpoint(agent.state().snapshot()); }

std::shared_ptr<ShortTermMemory> short_term(const Agent& agent) { return agent.state().short_term; }

std::shared_ptr<LongTermMemory> long_term(const Agent& agent) { return agent.state().long_term; }

std::string settings(const Agent& agent) { return to_json(agent.state().settings()); }

void configure(Agent& agent, const std::string& arguments, const std::string& now) {
  agent.configure(arguments_as(arguments, agent.state().settings()), host_time(now));
}

void new_session(Agent& agent, const std::string& now) { agent.new_session(host_time(now)); }

}  // namespace

EMSCRIPTEN_BINDINGS(agent) {
  expose_handle<Agent>("AgentHandle", "AgentPointer");
  expose<create>("createAgent");
  expose<load>("loadAgent");
  expose<save>("saveAgent");
  expose<short_term>("shortTermOf");
  expose<long_term>("longTermOf");
  expose<settings>("agentSettings");
  expose<configure>("configureAgent");
  expose<new_session>("newSession");
}

}  // namespace memory_lab::bindings
