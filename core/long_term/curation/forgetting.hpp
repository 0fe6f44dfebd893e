#pragma once

#include <set>
#include <span>

#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Returns the memories, and all others of the same owner through which their content could still
/// be read: their sources, what was derived from them, and whatever says the same, such as a stored
/// reply. It changes nothing.
std::set<MemoryId> with_copies(const Records& store, std::span<const Memory* const> memories,
                               const Instant& time);

}  // namespace memory_lab
