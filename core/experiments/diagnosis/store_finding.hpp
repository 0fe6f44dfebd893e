#pragma once

#include "core/experiments/diagnosis/finding.hpp"
#include "core/experiments/diagnosis/provenance.hpp"
#include "core/experiments/diagnosis/remedy.hpp"

namespace memory_lab {

/// Explains why neither the store nor the memory files bring the evidence into the prompt.
Finding store_finding(const RemedySearch& search, const Remedy& unchanged,
                      const Provenance& provenance);

}  // namespace memory_lab
