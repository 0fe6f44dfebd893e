#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/store/records.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Returns the text that a reranker reads for a memory: the last sentence of the turn before, the
/// speaker, and the memory's text.
std::string passage_of(const Memory& memory, const Memory* turn_before);

struct Reranked {
  /// The position in the shortlist.
  std::size_t place = 0;
  /// A score from 0 to 1. It combines that position, the reranker's score, and the reranker's best
  /// score within two turns.
  double score = 0;
};

/// Returns the best `k` of a shortlist, with trusted memories first. Memories that were forgotten
/// since the shortlist was made are skipped. The reranker's scores may be on any scale.
std::vector<Reranked> rerank(const Records& store, std::span<const MemoryId> shortlist,
                             std::span<const float> scores, std::size_t k);

}  // namespace memory_lab
