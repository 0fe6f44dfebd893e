#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

/// An episode's text without the words that say when: "Ran 5 km" from "Ran 5 km on Monday".
std::string without_times(std::string_view text);

/// What episodes that tell of the same thing have in common: their other content words. Empty for
/// a question, and for text too slight or too long to be a habit.
std::string habit_in(std::string_view text);

}  // namespace memory_lab
