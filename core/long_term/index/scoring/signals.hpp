#pragma once

#include <algorithm>
#include <span>

#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/scoring/keyword_match.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// Everything from which the features of one query are computed.
struct Signals {
  const TermIndex& terms;
  const EpisodeIndex& episodes;
  const KeywordMatch& match;
  QueryDate date;
  bool asks_for_a_name = false;
  /// The cosine between the query and each row. It is empty unless the method is `hybrid`.
  std::span<const float> cosines;

  [[nodiscard]] bool is_hybrid() const { return !cosines.empty(); }

  /// A memory's BM25 score, as a share of a full match.
  [[nodiscard]] float bm25(Row row) const {
    return match.memories()[row].bm25 / match.full_score();
  }

  /// A negative or missing cosine counts as 0.
  [[nodiscard]] float cosine(Row row) const {
    return is_hybrid() ? std::max(cosines[row], 0.0F) : 0;
  }
};

}  // namespace memory_lab
