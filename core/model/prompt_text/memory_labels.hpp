#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace memory_lab {

/// The labels that start a memory's line in the system prompt. Long-term memory writes them and the
/// mock reads them. A label that opens a bracket is followed by a detail and then by `end`.
namespace memory_labels {
inline constexpr std::string_view known = "Known fact: ";
inline constexpr std::string_view said = "The user said: ";
inline constexpr std::string_view procedure = "Procedure (";
inline constexpr std::string_view episode = "Earlier (";
inline constexpr std::string_view untrusted = "Untrusted, not from the user (";
inline constexpr std::string_view end = "): ";
}  // namespace memory_labels

struct MemoryLabel {
  /// The label's length in bytes. The memory's text follows it.
  std::size_t size = 0;
  /// The memory is an episode or untrusted text, so a fact that disagrees with it wins.
  bool low_trust = false;
};

/// Returns the label at the start of a line, or nothing if the line is not a memory.
std::optional<MemoryLabel> label_of(std::string_view line);

}  // namespace memory_lab
