#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/policies/writing/writes.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// The part of an exchange's writes that is known before the reply: what will be held back.
ExchangeWrites plan_writes(const StoreSettings& settings, const std::string& message,
                           std::span<const Turn> earlier);

/// The origin of the message at place `turn`, which was sent at the host's `time`.
Origin origin_of(const StoreSettings& settings, const Records& store, std::size_t turn,
                 const Instant& time);

/// Stores what the write policy takes from the message that follows the `earlier` turns, and from
/// its reply.
Decisions write_exchange(LongTermMemory& store, const StoreSettings& settings,
                         const std::string& message, const std::string& reply,
                         std::span<const Turn> earlier, const Instant& time);

/// Stores what was held back of the message at place `turn`, now that the user has agreed.
std::vector<MemoryId> write_held(LongTermMemory& store, const ExchangeWrites& writes,
                                 std::size_t turn, const Instant& time);

}  // namespace memory_lab
