#pragma once

#include <cstddef>
#include <string_view>

#include "core/statements/terms.hpp"

// A pattern is folded terms with spaces between them. "a|b" is a choice, "(a|b)" a group, "[a]"
// optional, "*" any one word and "$" the end. A choice takes its longest match and never goes back
// on it. Chinese and Japanese may be written without the spaces.

namespace memory_lab {

/// If the terms start with the pattern, drops that start and returns true.
bool skip(Terms& terms, std::string_view pattern);

/// If the last few terms are the pattern, drops them and returns true.
bool skip_last(Terms& terms, std::string_view pattern);

bool starts_with(Terms terms, std::string_view pattern);
bool ends_with(Terms terms, std::string_view pattern);
bool is_exactly(Terms terms, std::string_view pattern);

/// Where the pattern first starts, or the number of terms if it never does.
std::size_t position_of(Terms terms, std::string_view pattern);
bool contains(Terms terms, std::string_view pattern);

/// The first `count` terms, or all if there are fewer.
Terms at_most(Terms terms, std::size_t count);

}  // namespace memory_lab
