#pragma once

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Whether a sentence that was kept word for word needs its neighbours, although it has no pronoun
/// that points at them. "I even bought a copy" always does. A sentence that was cut from a story
/// does too, unless it has an anchor: a name, a date, a value, something of the user's, or a word
/// for one particular thing.
bool lacks_context(const Memory& memory, bool is_from_story);

}  // namespace memory_lab
