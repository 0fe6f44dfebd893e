#pragma once

#include "core/long_term/curation/pass.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Compares a newly stored memory with each one that contradicts it, and retires the older of the
/// two. Trust counts before age: an untrusted memory never retires a trusted one.
void resolve_conflicts(CurationPass& pass, const Memory& incoming);

/// Retires the live memories that disagree with this one, whatever their age.
void supersede_conflicting(CurationPass& pass, const Memory& winner);

}  // namespace memory_lab
