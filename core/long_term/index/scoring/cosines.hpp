#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/leaders.hpp"
#include "core/long_term/index/scoring/tally.hpp"
#include "core/long_term/index/terms/term_index.hpp"
#include "core/long_term/index/vectors/vector_index.hpp"

namespace memory_lab {

/// `words`: the cosine between the word counts of the query and of each memory that shares a word.
std::vector<Candidate> best_by_words(Field field, const TermIndex& terms,
                                     Tally<std::uint32_t>& dot_products);

/// `meaning`: the cosine between vectors. The best of the `estimates` are worked out precisely.
std::vector<Candidate> best_by_meaning(Field field, const VectorIndex& vectors,
                                       std::span<const float> query,
                                       std::span<const float> estimates);

}  // namespace memory_lab
