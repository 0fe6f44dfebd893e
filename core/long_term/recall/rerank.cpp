#include "core/long_term/recall/rerank.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/text/sentences.hpp"

namespace memory_lab {
namespace {

// The weights are log-odds, fitted to evidence labels; docs/benchmarks/recall-quality.md says how.
constexpr float rank_weight = 1.25F;
constexpr double own_weight = 0.6;
constexpr double nearby_weight = 0.6;

/// The sum that becomes a score of one half.
constexpr double half_saturation = 4;

/// Returns 1 if all the scores are equal, so that it is safe to divide by.
double standard_deviation(std::span<const float> scores) {
  const auto count = static_cast<double>(scores.size());
  double sum = 0;
  for (const double score : scores) sum += score;
  double squares = 0;
  for (const double score : scores) squares += (score - sum / count) * (score - sum / count);
  return squares > 0 ? std::sqrt(squares / count) : 1;
}

/// Returns each memory's best score within two turns. An answer often spans several turns, and a
/// reranker recognises only the most explicit of them.
std::vector<float> best_nearby(const RecallIndex& index, std::span<const MemoryId> shortlist,
                               std::span<const float> scores) {
  std::vector<float> best(scores.begin(), scores.end());
  for (std::size_t place = 0; place < shortlist.size(); ++place) {
    const MemoryId before = index.turn_before(shortlist[place]);
    const MemoryId two_before = index.turn_before(before);
    for (std::size_t other = 0; other < shortlist.size(); ++other) {
      if (shortlist[other] != before && shortlist[other] != two_before) continue;
      best[place] = std::max(best[place], scores[other]);
      best[other] = std::max(best[other], scores[place]);
    }
  }
  return best;
}

std::vector<double> fused_scores(const RecallIndex& index, std::span<const MemoryId> shortlist,
                                 std::span<const float> scores) {
  if (scores.empty()) return {};
  const double lowest = std::ranges::min(scores);
  const double deviation = standard_deviation(scores);
  const std::vector<float> nearby = best_nearby(index, shortlist, scores);

  std::vector<double> fused(scores.size());
  for (std::size_t place = 0; place < fused.size(); ++place) {
    const float inverse_rank = static_cast<float>(fused.size() + 2) / static_cast<float>(place + 2);
    const double reranker_part =
        (own_weight * (scores[place] - lowest)) + (nearby_weight * (nearby[place] - lowest));
    const double sum = (rank_weight * std::log(inverse_rank)) + (reranker_part / deviation);
    fused[place] = sum / (sum + half_saturation);
  }
  return fused;
}

}  // namespace

std::string passage_of(const Memory& memory, const Memory* turn_before) {
  std::string passage;
  if (turn_before != nullptr) {
    const auto sentences = sentences_in(turn_before->text);
    if (!sentences.empty()) passage = std::string(sentences.back()) + ' ';
  }
  if (!memory.speaker.empty()) passage += memory.speaker + ": ";
  return passage + memory.text;
}

std::vector<Reranked> rerank(const Records& store, std::span<const MemoryId> shortlist,
                             std::span<const float> scores, std::size_t k) {
  const std::vector<double> fused = fused_scores(store.index(), shortlist, scores);
  std::vector<Reranked> best;
  for (const bool trusted : {true, false}) {
    const auto first = std::ssize(best);
    for (std::size_t place = 0; place < fused.size(); ++place) {
      const Memory* memory = store.find(shortlist[place]);
      if (memory == nullptr || memory->trusted() != trusted) continue;
      const auto worse = std::ranges::upper_bound(best.begin() + first, best.end(), fused[place],
                                                  std::greater{}, &Reranked::score);
      best.insert(worse, {.place = place, .score = fused[place]});
    }
  }
  if (best.size() > k) best.resize(k);
  return best;
}

}  // namespace memory_lab
