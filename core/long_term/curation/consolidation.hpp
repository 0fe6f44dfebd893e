#pragma once

#include "core/long_term/curation/pass.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Adds a fact once an episode has been repeated often enough. The episodes are kept.
void consolidate(CurationPass& pass, const Memory& episode);

}  // namespace memory_lab
