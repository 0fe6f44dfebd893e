#pragma once

#include <optional>
#include <vector>

#include "core/short_term/summary/summary.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// What a checkpoint keeps of short-term memory, besides its settings.
struct Conversation {
  std::vector<Message> turns;
  std::optional<ModelSummary> summary;
};

}  // namespace memory_lab
