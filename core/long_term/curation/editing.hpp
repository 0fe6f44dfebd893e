#pragma once

#include "core/long_term/curation/pass.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Puts the memory in place of the stored one with its id, and takes it through the steps of a
/// write. If it is no longer trusted or has a new owner, what it superseded comes back.
void curate_edit(CurationPass& pass, Memory memory);

}  // namespace memory_lab
