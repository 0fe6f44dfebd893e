#pragma once

#include <cstddef>
#include <vector>

#include "core/base/text/instant.hpp"
#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

/// Removes the memories, and those of the same owner that would keep their words: what they were
/// made from, what was made from them, and their copies in history. Returns how many went.
std::size_t forget_with_echoes(Records& store, const std::vector<const Memory*>& memories,
                               const Instant& time);

}  // namespace memory_lab
