#pragma once

#include <string_view>

namespace memory_lab {

// These take folded words, and return 0 for a word that is not what they look for.

/// Returns 1 for "january" or "jan", and so on.
unsigned month_in(std::string_view word);

/// Returns the number in a word such as "2023" or "8th", if it is in the range.
unsigned number_in(std::string_view word, unsigned min, unsigned max);

inline unsigned day_in(std::string_view word) { return number_in(word, 1, 31); }

inline unsigned year_in(std::string_view word) { return number_in(word, 1900, 2199); }

/// Takes a month from 1 to 12.
std::string_view month_name(unsigned month);

}  // namespace memory_lab
