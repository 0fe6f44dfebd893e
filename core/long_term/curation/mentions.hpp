#pragma once

#include <span>
#include <string_view>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Whether a text, plain or JSON, holds the words of one of the memories, or a value or a long
/// number that one of them gives. Letter case and punctuation do not count. This finds where
/// forgotten words remain.
bool mentions_any(std::string_view text, std::span<const Memory> memories);

}  // namespace memory_lab
