#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/long_term/recall/recall.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The profile first and untrusted text last. Within each, by age, because a model takes the later
/// of two lines that disagree for the newer.
std::vector<Memory> in_prompt_order(std::span<const Hit> hits);

/// A memory as one line of the system prompt, after a label that says how far to rely on it.
std::string fact_line(const Memory& memory);

}  // namespace memory_lab
