#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// The first line of each turn that stands in for older ones.
inline constexpr std::string_view summary_label = "Summary so far:";
inline constexpr std::string_view key_facts_label = "Key facts:";

/// Starts a line on which the speaker changes, such as "User: ".
std::string_view speaker_label(Role role);

/// One line of a summary, without its speaker's label.
struct SummaryLine {
  Role speaker = Role::user;
  /// A view into the summary.
  std::string_view text;
};

/// Whether the text starts with one of the labels.
bool is_summary(std::string_view text);

/// The lines after the first, each with whoever said it.
std::vector<SummaryLine> lines_of_summary(std::string_view text);

/// The most characters that count as no more than `tokens`.
std::size_t characters_in(Tokens tokens);

/// The text, or if it is longer than `characters`, its start up to a gap between words and "…".
std::string shortened(std::string_view text, std::size_t characters);

}  // namespace memory_lab
