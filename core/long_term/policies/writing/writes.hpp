#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/policies/writing/sensitive.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// Where the memories taken from some messages come from, and whose they are.
struct Origin {
  Scope scope;
  std::string source = "conversation";
  /// The store's time when the messages were sent.
  Instant time;
  /// The place of the first message in its conversation, if it has one.
  std::optional<std::size_t> turn;

  /// Marks a memory as said by `role` at this origin.
  void stamp(Memory& memory, Role role) const;
};

/// Returns the memories that a policy takes from a message. Under `all`, the first is the whole
/// message as an episode. The others are extracted from what the user said.
std::vector<Memory> drafts_from(const Message& message, WritePolicy policy);

/// Stores the memory unless it must be held back or the store is full, and notes that in `writes`.
std::optional<MemoryId> offer(Writes& writes, LongTermMemory& store, Memory memory,
                              const Instant& time);

/// Returns the user's last few messages, oldest first. A new message may correct one of them.
std::vector<std::string> last_said(std::span<const Turn> turns);

/// Stores what the policy takes from the messages, and takes back what they correct or ask to
/// forget. `earlier` is what the user said before them, and `time` is the host's.
Writes write_messages(LongTermMemory& store, std::span<const Message> messages, WritePolicy policy,
                      Origin origin, const Instant& time, std::vector<std::string> earlier = {});

/// Returns what `write_messages` would hold back from a user's message, without storing anything.
std::vector<Held> held_back(const std::string& message, WritePolicy policy,
                            std::span<const std::string> earlier = {});

}  // namespace memory_lab
