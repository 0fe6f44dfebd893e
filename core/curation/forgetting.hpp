#pragma once

#include <cstddef>
#include <vector>

#include "core/memory/memory.hpp"
#include "core/store/records.hpp"
#include "core/text/instant.hpp"

namespace memory_lab {

/// Removes the memories, and those of the same owner that would keep their words: what they were
/// made from, what was made from them, and their copies in history. Returns how many went.
std::size_t forget_with_echoes(Records& store, const std::vector<const Memory*>& memories,
                               const Instant& time);

}  // namespace memory_lab
