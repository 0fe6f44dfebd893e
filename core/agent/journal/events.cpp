#include "core/agent/journal/events.hpp"

namespace memory_lab {

void replay_event(State& state, const Event& event) {
  if (const auto* window = std::get_if<WindowEvent>(&event.change)) {
    state.short_term->apply(*window, event.time);
  } else if (const auto* store = std::get_if<StoreEvent>(&event.change)) {
    state.long_term->apply(*store, event.time);
  } else if (const auto* configured = change_in<AgentEvent, AgentConfigured>(event)) {
    state.agent_settings = configured->settings;
  } else if (const auto* changed = change_in<AgentEvent, FilesChanged>(event)) {
    state.files.apply(*changed);
  }
}

}  // namespace memory_lab
