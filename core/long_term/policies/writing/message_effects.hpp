#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/language/revision.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// What a user's message asks of the store. Memories have only their text and their kind.
struct MessageEffects {
  Revision revision;
  /// The message after its revision.
  std::string text;
  /// These come from the message, or from an earlier one that it corrects.
  std::vector<Memory> added;
  /// These were taken from earlier messages, which no longer say them.
  std::vector<Memory> gone;
  /// The earlier messages that were edited, as they were before.
  std::vector<std::string> edited;
};

/// `earlier` holds the user's last messages, oldest first.
MessageEffects effects_of(const std::string& message, std::span<const std::string> earlier);

}  // namespace memory_lab
