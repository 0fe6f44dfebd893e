#pragma once

#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Extracts memories from a user's message by rules, in the user's own words. Each lasting
/// statement about the user or their people becomes a fact, and anything else after a cue such as
/// "remember that" becomes a note. Only the text and the kind are filled in.
std::vector<Memory> extract(std::string_view message);

/// Whether the message asserts anything. A message that only asks a question does not.
bool asserts_anything(std::string_view message);

}  // namespace memory_lab
