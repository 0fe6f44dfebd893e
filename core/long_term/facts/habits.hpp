#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

/// Removes the words that say when something happened, so "Ran 5 km on Monday" becomes "Ran 5 km".
std::string without_times(std::string_view text);

/// Returns a key that is equal for episodes about the same activity. It is made of their content
/// words, without times. It is empty for a question, and for a text that is too short or too long.
std::string habit_in(std::string_view text);

}  // namespace memory_lab
