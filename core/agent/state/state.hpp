#pragma once

#include <memory>

#include "core/files/folder.hpp"
#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/store/contents.hpp"
#include "core/short_term/conversation.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// All that an agent knows at one moment, as a plain value.
struct Snapshot {
  Settings settings;
  Conversation conversation;
  StoreContents store;
  Folder files;
};

/// All that an agent knows now. Its memories may be shared with other agents and with the host.
struct State {
  AgentSettings agent_settings;
  std::shared_ptr<ShortTermMemory> short_term = std::make_shared<ShortTermMemory>();
  std::shared_ptr<LongTermMemory> long_term = std::make_shared<LongTermMemory>();
  Folder files;

  /// A state with memories of its own.
  static State restore(Snapshot snapshot);

  [[nodiscard]] Settings settings() const;
  [[nodiscard]] Snapshot snapshot() const;
};

}  // namespace memory_lab
