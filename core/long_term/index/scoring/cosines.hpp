#pragma once

#include <span>
#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/top_k.hpp"
#include "core/long_term/index/terms/term_index.hpp"
#include "core/long_term/index/vectors/vector_index.hpp"

namespace memory_lab {

/// The method `words` ranks by the cosine between the word counts of the query and of a memory.
/// A memory that shares no word with the query is not returned.
std::vector<Candidate> best_by_words(CandidateFilter filter, const TermIndex& terms);

/// The method `meaning` ranks by the cosine between embeddings. A fast scan estimates every cosine,
/// and the best of those are then computed precisely.
std::vector<Candidate> best_by_meaning(CandidateFilter filter, const VectorIndex& vectors,
                                       std::span<const float> query);

}  // namespace memory_lab
