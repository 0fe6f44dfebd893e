#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/recall/recall.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The profile first and untrusted text last. Within each, by age, because a model takes the later
/// of two lines that disagree for the newer.
std::vector<Memory> in_prompt_order(std::span<const Hit> hits);

/// A memory as one line of the system prompt, after a label that says how far to rely on it.
std::string fact_line(const Memory& memory);

struct MemoryLabel {
  std::size_t size = 0;
  /// An episode or untrusted text, which must give way to a fact.
  bool second_hand = false;
};

/// The label that `fact_line` put at the start of this line, if it is one of its lines.
std::optional<MemoryLabel> label_of(std::string_view line);

}  // namespace memory_lab
