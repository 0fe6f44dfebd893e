#pragma once

#include "core/long_term/curation/pass.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Makes a fact of an episode that has now happened often enough. The episodes stay.
void consolidate(CurationPass& pass, const Memory& episode);

}  // namespace memory_lab
