#pragma once

#include "core/language/terms.hpp"

namespace memory_lab {

/// Whether the words make sense alone. They do not if they address the listener, or if a word such
/// as "it", "she" or "that one" points to something outside them.
bool is_self_contained(Terms words);

}  // namespace memory_lab
