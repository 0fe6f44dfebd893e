#pragma once

#include "core/long_term/curation/pass.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Evicts memories until the owner is within the cap for this memory's kind. Untrusted memories go
/// first, then the least important, and among equals the oldest.
void enforce_cap(CurationPass& pass, const Memory& memory);

}  // namespace memory_lab
