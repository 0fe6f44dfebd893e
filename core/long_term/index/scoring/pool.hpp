#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/long_term/index/scoring/signals.hpp"
#include "core/long_term/index/scoring/top_k.hpp"

namespace memory_lab {

/// Returns the most promising episodes that pass the filter, by a cheap estimate of their scores.
/// There are at most 40, unless the query asks for more hits.
std::vector<Row> select_seeds(CandidateFilter filter, const Signals& signals);

/// Returns the seeds and the turns around them, each once. Fewer seeds get more turns each.
std::vector<Row> pool_around(std::span<const Row> seeds, const EpisodeIndex& episodes,
                             std::size_t row_count);

}  // namespace memory_lab
