#pragma once

#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// What is worth keeping of a user's message, by rules, in the user's own words: a fact for each
/// lasting thing it says about the user, and a note for anything else it says on a cue.
/// Only the text and the kind are filled in.
std::vector<Memory> extract(std::string_view message);

/// Whether the message tells anything at all, as a bare question does not.
bool tells_something(std::string_view message);

}  // namespace memory_lab
