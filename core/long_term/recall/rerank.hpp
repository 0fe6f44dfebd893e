#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

/// What a reranker reads of a memory: the last sentence of the turn before, who spoke, and the
/// text.
std::string passage_of(const Memory& memory, const Memory* turn_before);

struct Reranked {
  /// In the shortlist.
  std::size_t place = 0;
  /// Between 0 and 1: from that place, the reranker's score, and the best such within two turns.
  double score = 0;
};

/// The best `k` of a shortlist, trusted memories first, less any forgotten since it was made. The
/// reranker's scores may be on any scale.
std::vector<Reranked> rerank(const Records& store, std::span<const MemoryId> shortlist,
                             std::span<const float> scores, std::size_t k);

}  // namespace memory_lab
