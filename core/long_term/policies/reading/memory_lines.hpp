#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/long_term/recall/recall.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Orders the hits for the prompt, with the profile first and untrusted text last. Each group is
/// oldest first, because a model assumes that the later of two conflicting lines is the newer.
std::vector<Memory> in_prompt_order(std::span<const Hit> hits);

/// Writes a memory as one line of the system prompt, after a label that says how reliable it is.
std::string fact_line(const Memory& memory);

}  // namespace memory_lab
