#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/long_term/policies/writing/model_extraction.hpp"

// These are the writes to the store that can come after an exchange has been committed.

namespace memory_lab {

/// The model's extraction of a committed exchange whose message is at place `turn`. It is empty
/// unless the exchange's write policy and its model call for one.
std::optional<ModelExtraction> extraction_after(const Agent& agent,
                                                const PendingExchange& committed, std::size_t turn);

/// Stores what was held back for consent by the exchange whose reply is at place `turn`.
std::vector<MemoryId> remember_held(Agent& agent, std::size_t turn, const Instant& time);

}  // namespace memory_lab
