#pragma once

#include <vector>

#include "core/model/message.hpp"

namespace memory_lab {

/// What a checkpoint keeps of short-term memory, besides its settings.
struct Conversation {
  std::vector<Message> turns;
};

}  // namespace memory_lab
