#pragma once

#include "core/long_term/curation/pass.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Looks for a live memory in the same scope that says the same thing. If there is one, it gets the
/// incoming tags and the higher importance, and the result is true.
bool merge_duplicate(CurationPass& pass, const Memory& incoming);

/// Does the same the other way round for a memory that is already stored: it takes the place of
/// those with its text.
void absorb_duplicates(CurationPass& pass, const Memory& stored);

}  // namespace memory_lab
