#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// One thing that the store did with a write. It holds no text, so it may outlive a forgetting.
struct Decision {
  enum class Action : std::uint8_t {
    added,
    /// Nothing was added: `id` says the same already.
    duplicate,
    superseded,
    /// `id` is a fact made from repeated episodes.
    consolidated,
    evicted,
  };

  Action action = Action::added;
  MemoryId id;
  /// What superseded it.
  std::optional<MemoryId> by;
};

using Decisions = std::vector<Decision>;

}  // namespace memory_lab
