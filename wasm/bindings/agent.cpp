#include "wasm/bindings/agent.hpp"

#include <memory>
#include <string>
#include <utility>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/base/json/settings_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

/// The agent makes a memory of its own in place of one that is null.
std::shared_ptr<Agent> create(std::shared_ptr<ShortTermMemory> short_term,
                              std::shared_ptr<LongTermMemory> long_term, const std::string& json,
                              const std::string& now) {
  State state;
  if (short_term) state.short_term = std::move(short_term);
  if (long_term) state.long_term = std::move(long_term);
  const Settings settings = arguments_as(json, state.settings());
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

Js<Settings> settings(const Agent& agent) { return to_js(agent.state().settings()); }

void configure(Agent& agent, const std::string& json, const std::string& now) {
  agent.configure(arguments_as(json, agent.state().settings()), host_time(now));
}

void new_session(Agent& agent, const std::string& now) { agent.new_session(host_time(now)); }

}  // namespace

EMSCRIPTEN_BINDINGS(agent) {
  register_api_type<Settings>("Settings");

  const AgentClass agent("Agent");
  agent.smart_ptr<std::shared_ptr<Agent>>("AgentPointer")
      .class_function("create(shortTerm, longTerm, json, now)", guarded<create>, never_null)
      .class_function("load(text)", guarded<load>, never_null)
      .function("save", guarded<save>)
      .function("shortTerm", guarded<short_term>, never_null)
      .function("longTerm", guarded<long_term>, never_null)
      .function("settings", guarded<settings>)
      .function("configure(json, now)", guarded<configure>)
      .function("newSession(now)", guarded<new_session>);
  bind_exchange(agent);
  bind_journal(agent);
  bind_files(agent);
  bind_experiments(agent);
}

}  // namespace memory_lab::bindings
