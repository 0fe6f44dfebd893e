#include "core/long_term/index/scoring/fusion.hpp"

#include <cstddef>
#include <utility>

#include "core/long_term/index/scoring/features.hpp"
#include "core/long_term/index/scoring/linear_model.hpp"
#include "core/long_term/index/scoring/pool.hpp"

namespace memory_lab {
namespace {

/// The sum of features that becomes a relevance of one half.
constexpr double half_saturation = 4;

/// Offers the memories that are not episodes. Without cosines, only those that match can score.
void push_standalone(TopK& best, const Signals& signals) {
  if (signals.episodes.size() == signals.terms.size()) return;
  const auto push = [&](Row row) {
    const float score = standalone_score(row, signals);
    if (score >= best.threshold() && !signals.episodes.turn(row).is_episode())
      best.push(row, score);
  };
  if (signals.is_hybrid()) {
    for (Row row = 0; row < signals.cosines.size(); ++row) push(row);
  } else {
    for (const Row row : signals.match.memories().rows()) push(row);
  }
}

/// Scales the sum to below 1, and its parts with it.
Candidate to_candidate(const TopK::Entry& entry, const Parts& parts) {
  const double scale = 1 / (entry.score + half_saturation);
  Candidate candidate{.id = entry.id, .relevance = entry.score * scale};
  for (std::size_t kind = 0; kind < parts.values.size(); ++kind) {
    const float value = parts.values[kind];
    if (value > 0) candidate.parts.push_back({static_cast<ScoreKind>(kind), value * scale});
  }
  return candidate;
}

}  // namespace

std::vector<Candidate> best_by_fusion(CandidateFilter filter, const Signals& signals) {
  const Query& query = *filter.query;
  const std::vector<Row> seeds = select_seeds(filter, signals);
  const FeatureExtractor extractor(signals, seeds);

  TopK best(filter, query.limit);
  for (const Row row : pool_around(seeds, signals.episodes, filter.ids.size())) {
    const Features features = extractor.features_of(row);
    if (query.observe_features) query.observe_features(filter.ids[row], features.values);
    best.push(row, episode_parts(features, signals).sum());
  }
  push_standalone(best, signals);

  std::vector<Candidate> candidates;
  for (const TopK::Entry& entry : std::move(best).sorted()) {
    const Parts parts = signals.episodes.turn(entry.row).is_episode()
                            ? episode_parts(extractor.features_of(entry.row), signals)
                            : standalone_parts(entry.row, signals);
    candidates.push_back(to_candidate(entry, parts));
  }
  return candidates;
}

}  // namespace memory_lab
