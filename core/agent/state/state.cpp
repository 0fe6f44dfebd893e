#include "core/agent/state/state.hpp"

#include <utility>

namespace memory_lab {

State State::restore(Snapshot snapshot) {
  return {.agent_settings = std::move(snapshot.settings.agent),
          .short_term = std::make_shared<ShortTermMemory>(snapshot.settings.window,
                                                          std::move(snapshot.conversation)),
          .long_term = std::make_shared<LongTermMemory>(std::move(snapshot.store)),
          .files = std::move(snapshot.files)};
}

Settings State::settings() const {
  return {.window = short_term->settings(), .agent = agent_settings};
}

Snapshot State::snapshot() const {
  return {.settings = settings(),
          .conversation = short_term->conversation(),
          .store = long_term->contents(),
          .files = files};
}

}  // namespace memory_lab
