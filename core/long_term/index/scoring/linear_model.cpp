#include "core/long_term/index/scoring/linear_model.hpp"

#include <algorithm>
#include <functional>

namespace memory_lab {
namespace {

struct Weight {
  Feature feature;
  ScoreKind kind;
  float keyword;
  float hybrid;
};

// The weights are log-odds. `npm run fit-recall` fits them to evidence labels and rewrites these
// numbers, as docs/benchmarks/recall-quality.md describes.
constexpr std::array<Weight, feature_count> weights{{
    {Feature::bm25, ScoreKind::words, 1.80F, 0.91F},
    {Feature::bm25_if_asked_when, ScoreKind::words, 1.45F, 1.41F},
    {Feature::coverage, ScoreKind::words, 2.73F, 2.13F},
    {Feature::first_mention, ScoreKind::words, 0.75F, 0.63F},
    {Feature::cosine, ScoreKind::meaning, 0.00F, 3.15F},
    {Feature::nearby_coverage, ScoreKind::neighbours, 2.98F, 2.58F},
    {Feature::nearby_density, ScoreKind::neighbours, 1.32F, 0.00F},
    {Feature::nearby_cosine, ScoreKind::neighbours, 0.00F, 1.84F},
    {Feature::adjacent_coverage, ScoreKind::neighbours, 0.58F, 0.56F},
    {Feature::adjacent_cosine, ScoreKind::neighbours, 0.00F, 1.17F},
    {Feature::question_bm25, ScoreKind::neighbours, 1.47F, 0.68F},
    {Feature::question_cosine, ScoreKind::neighbours, 0.00F, 1.22F},
    {Feature::session_bm25, ScoreKind::session, 1.39F, 0.64F},
    {Feature::session_cosine, ScoreKind::session, 0.00F, 1.79F},
    {Feature::only_speaker, ScoreKind::speaker, 1.91F, 2.07F},
    {Feature::about_only_speaker, ScoreKind::speaker, 1.29F, 1.01F},
    {Feature::first_speaker, ScoreKind::speaker, 0.96F, 0.95F},
    {Feature::near_date, ScoreKind::date, 2.49F, 2.66F},
    {Feature::dated_on_date, ScoreKind::date, 1.01F, 0.93F},
    {Feature::refers_to_date, ScoreKind::date, 1.68F, 1.51F},
    {Feature::answers_when, ScoreKind::date, 2.02F, 2.07F},
    {Feature::new_words, ScoreKind::news, 0.37F, 0.36F},
    {Feature::early_in_session, ScoreKind::news, 0.24F, 0.27F},
    {Feature::first_person, ScoreKind::news, 0.41F, 0.39F},
    {Feature::statement, ScoreKind::news, 0.19F, 0.26F},
    {Feature::wanted_name, ScoreKind::news, 1.37F, 1.29F},
}};

static_assert(std::ranges::adjacent_find(weights, std::greater_equal{}, &Weight::feature) ==
                  weights.end(),
              "The fitting tool needs one line for each feature, in their order.");

// Other memories have no neighbours and no session, so their own match is weighted as heavily as
// all of an episode's matches together. This lets them compete with episodes.
constexpr float standalone_keyword_weight = 8.25F;
constexpr float standalone_hybrid_weight = 4.75F;
constexpr float standalone_cosine_weight = 10.9F;

float standalone_words(Row row, const Signals& signals) {
  const float weight = signals.is_hybrid() ? standalone_hybrid_weight : standalone_keyword_weight;
  return weight * signals.bm25(row);
}

}  // namespace

Parts episode_parts(Features features, const Signals& signals) {
  Parts parts;
  for (const auto& [feature, kind, keyword, hybrid] : weights) {
    parts[kind] += (signals.is_hybrid() ? hybrid : keyword) * features[feature];
  }
  return parts;
}

Parts standalone_parts(Row row, const Signals& signals) {
  Parts parts;
  parts[ScoreKind::words] = standalone_words(row, signals);
  parts[ScoreKind::meaning] = standalone_cosine_weight * signals.cosine(row);
  return parts;
}

float standalone_score(Row row, const Signals& signals) {
  return standalone_words(row, signals) + (standalone_cosine_weight * signals.cosine(row));
}

}  // namespace memory_lab
