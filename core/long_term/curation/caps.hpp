#pragma once

#include "core/long_term/curation/pass.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Retires what the memory's owner has of its kind beyond the cap: first the untrusted, then the
/// least important, and of equals the one stored first.
void enforce_cap(CurationPass& pass, const Memory& memory);

}  // namespace memory_lab
