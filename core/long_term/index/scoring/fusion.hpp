#pragma once

#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/linear_model.hpp"
#include "core/long_term/index/scoring/top_k.hpp"

// Theory of operation: how the methods `keyword` and `hybrid` score a memory.
//
// In a conversation, the turn that holds an answer often shares no word with the query. "Pepper."
// answers "What is the dog called?" only because of the turn before it. So a memory's own match is
// just one feature among several, and a search has four steps.
//
// 1. Match. `KeywordMatch` reads the postings of each query term, and adds up a BM25 score for each
//    memory and for each session. Scores are divided by the best one, so that the same weights suit
//    every query. `hybrid` also estimates the cosine between the query and every memory.
// 2. Select sessions. Scoring every turn is expensive, so in a large store `keyword` goes on with
//    only the sessions that match best. `hybrid` keeps them all.
// 3. Score. `LinearModel` gives each turn of those sessions a weighted sum of features: its own
//    match, the matches of its neighbours and of its session, whether the query names its speaker
//    or its date, and a prior that favours turns with new information. A memory that is not an
//    episode has only its own match.
// 4. Rank. `TopK` keeps the best sums that pass the filter. Each sum s is reported as s / (s + 4),
//    which lies between 0 and 1. Its parts are scaled with it, so they still add up.
//
// Age, importance and trust play no part here. recall/ranking.cpp applies them afterwards.

namespace memory_lab {

/// Returns the memories with the highest weighted sum of features, best first.
std::vector<Candidate> best_by_fusion(CandidateFilter filter, const Signals& signals);

}  // namespace memory_lab
