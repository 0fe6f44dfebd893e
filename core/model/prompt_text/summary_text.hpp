#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// These labels are the first line of a turn that replaces older turns.
inline constexpr std::string_view summary_label = "Summary so far:";
inline constexpr std::string_view key_facts_label = "Key facts:";

/// Returns the label, such as "User: ", that starts a line on which the speaker changes.
std::string_view speaker_label(Role role);

/// One line of a summary, without its speaker's label.
struct SummaryLine {
  Role speaker = Role::user;
  /// A view into the summary.
  std::string_view text;
};

/// Whether the text starts with one of the labels.
bool is_summary(std::string_view text);

/// Returns the lines after the summary's label, each with its speaker.
std::vector<SummaryLine> lines_of_summary(std::string_view text);

/// Returns the largest number of characters that is estimated as at most `tokens` tokens.
std::size_t characters_in(Tokens tokens);

/// Shortens a text to at most `characters`. It cuts between words where it can, and adds "…".
std::string shortened(std::string_view text, std::size_t characters);

}  // namespace memory_lab
