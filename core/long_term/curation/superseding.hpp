#pragma once

#include "core/long_term/curation/pass.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Retires whichever is the older of a newly stored memory and each that disagrees with it. Trust
/// counts before age, and untrusted text retires nothing that is trusted.
void settle_conflicts(CurationPass& pass, const Memory& newcomer);

/// Retires the live memories that disagree with this one, whatever their age.
void supersede_rivals(CurationPass& pass, const Memory& winner);

}  // namespace memory_lab
