#pragma once

#include "core/curation/pass.hpp"
#include "core/memory/memory.hpp"

namespace memory_lab {

/// Makes a fact of an episode that has now happened often enough. The episodes stay.
void consolidate(CurationPass& pass, const Memory& episode);

}  // namespace memory_lab
