#pragma once

#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/leaders.hpp"
#include "core/long_term/index/scoring/weighing.hpp"

namespace memory_lab {

/// `keyword` and `hybrid`: the memories with the highest weighted sum of evidence. Among many
/// sessions, `keyword` weighs the turns of only the most promising.
std::vector<Candidate> best_by_evidence(Field field, const Evidence& evidence);

}  // namespace memory_lab
