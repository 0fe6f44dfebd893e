#pragma once

#include <span>
#include <vector>

#include "core/recall/episodes/episode_index.hpp"
#include "core/recall/query.hpp"
#include "core/recall/scoring/keyword_match.hpp"
#include "core/recall/scoring/leaders.hpp"
#include "core/recall/terms/term_index.hpp"

namespace memory_lab {

/// All that is known about how the memories bear on one query.
struct Evidence {
  const TermIndex* terms = nullptr;
  const EpisodeIndex* episodes = nullptr;
  const KeywordMatch* match = nullptr;
  /// By slot, for `hybrid`. Empty for `keyword`.
  std::span<const float> cosines;
};

/// `keyword` and `hybrid`: a weighted sum of the evidence.
std::vector<Candidate> best_by_evidence(Field field, const Evidence& evidence);

}  // namespace memory_lab
