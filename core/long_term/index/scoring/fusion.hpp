#pragma once

#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/signals.hpp"
#include "core/long_term/index/scoring/top_k.hpp"

// Theory of operation: how the methods `keyword` and `hybrid` score a memory.
//
// In a conversation, the turn that holds an answer often shares no word with the query. "Pepper."
// answers "What is the dog called?" only because of the turn before it. So a memory's own match is
// just one feature among several, and a search has four steps.
//
// 1. Match. `KeywordMatch` reads the postings of each query term. It adds up a BM25 score for each
//    memory, and notes which terms the memory has. Scores are divided by the best one, so that the
//    same weights suit every query. `hybrid` also estimates the cosine with every memory.
// 2. Pool. Features are too expensive to compute for every episode. A cheap estimate selects the
//    most promising ones as seeds, and the pool is those seeds with the turns around them. It has a
//    few hundred turns, however large the store or its sessions are.
// 3. Score. Each turn of the pool gets a weighted sum of features: its own match, the matches near
//    it, whether the query names its speaker or its date, and a prior that favours turns in which
//    people tell something new about themselves. features.hpp lists them. A memory that is not an
//    episode has only its own match.
// 4. Rank. `TopK` keeps the best sums that pass the filter. Each sum s is reported as s / (s + 4),
//    which lies between 0 and 1. Its parts are scaled with it, so they still add up.
//
// Age, importance and trust play no part here. recall/ranking.cpp applies them afterwards.

namespace memory_lab {

/// Returns the memories with the highest weighted sum of features, best first.
std::vector<Candidate> best_by_fusion(CandidateFilter filter, const Signals& signals);

}  // namespace memory_lab
