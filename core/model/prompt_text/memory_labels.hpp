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
/// This stands between an episode and how it ended.
inline constexpr std::string_view outcome = " Outcome: ";
/// This, the day and a closing bracket follow a text that has a date such as "next Friday".
inline constexpr std::string_view said_on = " (said on ";
}  // namespace memory_labels

struct MemoryLabel {
  /// The label's length in bytes. The memory's text follows it.
  std::size_t size = 0;
  /// The memory is an episode or untrusted text, so a fact that disagrees with it wins.
  bool low_trust = false;
  /// The length of the note after the text that says when it was said.
  std::size_t suffix_size = 0;
  /// A procedure's task, and the day on which a trusted memory was said. Both are views into the
  /// line, and are empty if the line does not give them.
  std::string_view task;
  std::string_view said_on;
};

/// Days are written in the form "2026-03-01".
inline constexpr std::size_t day_size = 10;

/// Returns the label at the start of a line, or nothing if the line is not a memory.
std::optional<MemoryLabel> label_of(std::string_view line);

}  // namespace memory_lab
