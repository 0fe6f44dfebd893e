#pragma once

#include "core/long_term/curation/pass.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// If a live memory of the same scope says the same, gives it the newcomer's tags and the greater
/// importance, and returns true.
bool merge_duplicate(CurationPass& pass, const Memory& newcomer, Key key);

}  // namespace memory_lab
