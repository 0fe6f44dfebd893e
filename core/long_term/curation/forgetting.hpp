#pragma once

#include <cstddef>
#include <vector>

#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Removes the memories, and any others of the same owner that would still hold their words: their
/// sources, what was derived from them, and their copies in history. Returns how many were removed.
std::size_t forget_with_copies(Records& store, const std::vector<const Memory*>& memories,
                               const Instant& time);

}  // namespace memory_lab
