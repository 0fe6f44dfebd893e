#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/memory/memory.hpp"

namespace memory_lab {

/// What a reranker reads of a memory: the last sentence of the turn before, who spoke, and the
/// text.
std::string passage_of(const Memory& memory, const Memory* turn_before);

struct Reranked {
  /// In the shortlist.
  std::size_t place = 0;
  /// 1 for a memory that both rankings put first.
  double score = 0;
};

/// Joins a shortlist's own order with a reranker's scores by reciprocal rank, best first.
std::vector<Reranked> rerank(std::span<const float> reranker_scores);

}  // namespace memory_lab
