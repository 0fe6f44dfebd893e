#pragma once

#include <optional>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/policies/writing/message_effects.hpp"

// These functions take back from a store what its user has taken back in a conversation.

namespace memory_lab {

/// Forgets what the user withdrew or asked to have forgotten. Returns the memories that must be
/// stored again: the rest of a text that said more, and a value that a withdrawn one had replaced.
std::vector<Memory> forget_retracted(LongTermMemory& store, const Scope& owner,
                                     const MessageEffects& effects, const Instant& time);

/// Retires the memories that a correction has replaced. If the new value was not stored, there is
/// nothing to retire them by, so they are forgotten.
Decisions retire_corrected(LongTermMemory& store, const Scope& owner, const MessageEffects& effects,
                           std::optional<MemoryId> correction, const Instant& time);

/// Puts the stored place into "I don't live there any more". Returns false if the memory needs a
/// place and the store has none.
bool name_the_place(Memory& memory, const LongTermMemory& store);

}  // namespace memory_lab
