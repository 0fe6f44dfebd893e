#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/index/recall_index.hpp"
#include "core/recall/recall.hpp"

// A journal holds no vectors, so it keeps what they gave: the relevance of each memory recalled.

namespace memory_lab {

using Relevances = std::vector<double>;

/// Nothing, if the recall can be worked out again without a model.
std::optional<Relevances> relevances_to_record(const Recall& recall);

/// Has a replayed index answer a search by meaning as the record says.
void repeat_recall(RecallIndex& index, std::span<const MemoryId> recalled,
                   const std::optional<Relevances>& relevances);

}  // namespace memory_lab
