#include "core/long_term/index/scoring/cosines.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "core/long_term/index/scoring/accumulators.hpp"
#include "core/long_term/index/terms/search_words.hpp"

namespace memory_lab {
namespace {

/// Turns the best rows into candidates whose score has a single part.
std::vector<Candidate> candidates_from(TopK best, ScoreKind kind) {
  std::vector<Candidate> candidates;
  for (const auto& [score, id, row] : std::move(best).sorted()) {
    candidates.push_back({.id = id, .relevance = score, .parts = {{kind, score}}});
  }
  return candidates;
}

}  // namespace

std::vector<Candidate> best_by_words(CandidateFilter filter, const TermIndex& terms) {
  std::map<std::string, std::uint32_t> query_counts;
  for (const std::string& word : search_words(filter.query->text)) ++query_counts[word];

  double squared_norm = 0;
  Accumulators<double> dot_products(filter.ids.size());
  for (const auto& [word, count] : query_counts) {
    squared_norm += static_cast<double>(count) * count;
    for (const TermIndex::Word* spelling : terms.spellings_of(word)) {
      const double weight = static_cast<double>(count) * spelling_weight(word, spelling->text);
      for (const Posting posting : spelling->postings) {
        dot_products.update(posting.row) += weight * posting.word_count;
      }
    }
  }

  TopK best(filter, filter.query->limit);
  for (const Row row : dot_products.rows()) {
    // A text with two spellings of one word could otherwise score above 1.
    const double norms = std::sqrt(squared_norm * terms.document(row).squared_norm);
    best.push(row, std::min(dot_products[row] / norms, 1.0));
  }
  return candidates_from(std::move(best), ScoreKind::words);
}

std::vector<Candidate> best_by_meaning(CandidateFilter filter, const VectorIndex& vectors,
                                       std::span<const float> query) {
  const std::vector<float> estimates = vectors.estimate_cosines(query, filter.ids.size());
  const std::size_t k = std::min(filter.query->limit, estimates.size());

  // The estimates may put close rows in the wrong order, so the shortlist is longer than k.
  TopK shortlist(filter, (2 * k) + 32);
  for (Row row = 0; row < estimates.size(); ++row) {
    if (vectors.has(row)) shortlist.push(row, estimates[row]);
  }

  TopK best(filter, k);
  for (const TopK::Entry& entry : std::move(shortlist).sorted()) {
    best.push(entry.row, vectors.cosine(query, entry.row));
  }
  return candidates_from(std::move(best), ScoreKind::meaning);
}

}  // namespace memory_lab
