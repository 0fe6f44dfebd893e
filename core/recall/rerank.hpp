#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/index/recall_index.hpp"
#include "core/memory/memory.hpp"

namespace memory_lab {

/// What a reranker reads of a memory: the last sentence of the turn before, who spoke, and the
/// text.
std::string passage_of(const Memory& memory, const Memory* turn_before);

/// A score between 0 and 1 for each memory of a shortlist, from its place there, the reranker's
/// score for it, and the best such score within two turns. The reranker's may be on any scale.
std::vector<double> reranked_scores(const RecallIndex& index, std::span<const MemoryId> shortlist,
                                    std::span<const float> scores);

}  // namespace memory_lab
