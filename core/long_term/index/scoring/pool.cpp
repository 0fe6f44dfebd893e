#include "core/long_term/index/scoring/pool.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/long_term/index/scoring/accumulators.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t min_seeds = 40;

/// The seeds share this many turns on each side between them, within the two limits below.
constexpr std::size_t total_reach = 120;
constexpr std::size_t min_reach = 2;
constexpr std::size_t max_reach = 24;

// These weights are not fitted, so that the pool stays the same when the others are fitted again.
constexpr float bm25_weight = 4;
constexpr float cosine_weight = 8;
constexpr float date_weight = 2;
constexpr float speaker_weight = 1.5F;
constexpr float first_person_weight = 0.5F;

/// Offers the row with its estimate, if it is an episode. `closeness` is that of its day.
void consider(TopK& best, const Signals& signals, Row row, float closeness) {
  const EpisodeIndex::Turn& turn = signals.episodes.turn(row);
  if (!turn.is_episode()) return;
  const float estimate = (bm25_weight * signals.bm25(row)) + (cosine_weight * signals.cosine(row)) +
                         (date_weight * closeness);
  float bonus = 0;
  if (signals.match.is_named(turn.speaker)) bonus += speaker_weight;
  if (signals.terms.document(row).pronouns.first_person > 0) bonus += first_person_weight;
  best.push(row, estimate + bonus);
}

/// This is for a query to which a turn can be relevant without having any of its words.
void consider_all(TopK& best, const Signals& signals, std::size_t row_count) {
  const bool wants_speaker = signals.match.matches_only_a_speaker();
  // Neighbouring rows mostly share their day.
  Day day = 0;
  float closeness = signals.date.closeness(day);
  for (auto row = static_cast<Row>(row_count); row-- > 0;) {
    const EpisodeIndex::Turn& turn = signals.episodes.turn(row);
    if (std::exchange(day, turn.day) != turn.day) closeness = signals.date.closeness(day);
    if (signals.is_hybrid() || closeness > 0 || signals.match.memories().contains(row) ||
        (wants_speaker && signals.match.is_named(turn.speaker))) {
      consider(best, signals, row, closeness);
    }
  }
}

/// Most matches are too weak for any bonus to lift them, so their turns are never read.
void consider_matches(TopK& best, const Signals& signals) {
  const float most_bonus =
      first_person_weight + (signals.match.names_a_speaker() ? speaker_weight : 0);
  for (const Row row : signals.match.memories().rows()) {
    if ((bm25_weight * signals.bm25(row)) + most_bonus >= best.threshold()) {
      consider(best, signals, row, 0);
    }
  }
}

}  // namespace

std::vector<Row> select_seeds(CandidateFilter filter, const Signals& signals) {
  if (signals.episodes.size() == 0) return {};
  TopK best(filter, std::max(min_seeds, filter.query->limit));
  if (signals.is_hybrid() || signals.date.names_date() || signals.match.matches_only_a_speaker()) {
    consider_all(best, signals, filter.ids.size());
  } else {
    consider_matches(best, signals);
  }

  std::vector<Row> seeds;
  for (const TopK::Entry& entry : std::move(best).sorted()) seeds.push_back(entry.row);
  return seeds;
}

std::vector<Row> pool_around(std::span<const Row> seeds, const EpisodeIndex& episodes,
                             std::size_t row_count) {
  std::vector<Row> pool;
  std::vector<bool> is_pooled(row_count);
  const auto add = [&](Row row) {
    if (row == no_row || is_pooled[row]) return;
    is_pooled[row] = true;
    pool.push_back(row);
  };
  for (const Row seed : seeds) {
    const std::size_t reach = std::clamp(total_reach / seeds.size(), min_reach, max_reach);
    add(seed);
    Row before = seed;
    Row after = seed;
    for (std::size_t turns = 0; turns < reach; ++turns) {
      add(before = episodes.previous(before));
      add(after = episodes.next(after));
    }
  }
  return pool;
}

}  // namespace memory_lab
