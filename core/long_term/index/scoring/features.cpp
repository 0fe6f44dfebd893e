#include "core/long_term/index/scoring/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace memory_lab {
namespace {

using enum Feature;

/// How many turns on each side count as nearby, and as adjacent.
constexpr int nearby_turns = 12;
constexpr int adjacent_turns = 2;

// Distance is counted in words, so a burst of short messages is as near as one long message. A
// match counts half at these distances. A reply seldom repeats the words of its question, so a
// match before a turn reaches further than one after it.
constexpr float half_distance_before = 40;
constexpr float half_distance_after = 24;

/// Each turn adds this many words to a distance, since stop words are not counted.
constexpr float words_per_turn = 2;

/// A cosine fades this many times more slowly than a match of words.
constexpr float cosine_reach = 3;

/// The best cosine counts as a full match only if it is at least this high.
constexpr float min_full_cosine = 0.4F;

/// An answer can come this many turns after its question.
constexpr int max_turns_to_answer = 4;

constexpr std::uint32_t max_new_words = 63;

/// Grows ever more slowly, so that the first few of something count the most.
float log_count(float count) { return std::log(1 + count); }

}  // namespace

FeatureExtractor::FeatureExtractor(const Signals& signals, std::span<const Row> seeds)
    : signals_(signals),
      full_weight_(signals.match.min_full_score()),
      full_cosine_(min_full_cosine),
      sessions_(signals.episodes.session_row_count()) {
  for (const Row row : seeds) {
    full_weight_ = std::max(full_weight_, weight_of(signals.match.memories()[row].terms));
    full_cosine_ = std::max(full_cosine_, signals.cosine(row));
    SessionBest& best = sessions_[signals.episodes.turn(row).session];
    best = {std::max(best.bm25, signals.bm25(row)), std::max(best.cosine, signals.cosine(row))};
  }
}

Features FeatureExtractor::features_of(Row row) const {
  Features features;
  add_matches(row, features);
  add_question(row, features);
  add_speaker_and_date(row, features);
  add_prior(row, features);
  return features;
}

FeatureExtractor::Side FeatureExtractor::read_side(Row row, Row EpisodeIndex::Turn::* link,
                                                   float half_distance, TermSet known) const {
  const auto half_length = [&](Row turn) {
    return (static_cast<float>(signals_.terms.document(turn).length) + words_per_turn) / 2;
  };
  Side side;
  float distance = 0;
  for (int turns = 0; turns < nearby_turns; ++turns) {
    const Row other = signals_.episodes.turn(row).*link;
    if (other == no_row) break;
    distance += (half_length(row) + half_length(other)) / half_distance;
    row = other;
    if (signals_.is_hybrid()) {
      side.cosine = std::max(side.cosine, signals_.cosine(row) / (1 + (distance / cosine_reach)));
      if (turns < adjacent_turns) side.adjacent_cosines += signals_.cosine(row);
    }
    const TermSet terms = signals_.match.memories()[row].terms;
    if (terms == 0) continue;
    side.coverage += weight_of(terms & ~known & ~side.terms) / (1 + distance);
    side.density += weight_of(terms) / (1 + (2 * distance));
    side.terms |= terms;
    if (turns < adjacent_turns) side.adjacent_terms = side.terms;
  }
  return side;
}

void FeatureExtractor::add_matches(Row row, Features& features) const {
  const TermSet own = signals_.match.memories()[row].terms;
  const Side before = read_side(row, &EpisodeIndex::Turn::previous, half_distance_before, own);
  const Side after =
      read_side(row, &EpisodeIndex::Turn::next, half_distance_after, own | before.terms);
  const float own_cosine = signals_.cosine(row);

  features[bm25] = signals_.bm25(row);
  if (signals_.date.asks_when) features[bm25_if_asked_when] = features[bm25];
  features[coverage] = weight_of(own) / full_weight_;
  features[first_mention] = weight_of(own & ~before.terms) / full_weight_;
  features[cosine] = own_cosine / full_cosine_;
  features[nearby_coverage] = (before.coverage + after.coverage) / full_weight_;
  features[nearby_density] = log_count((before.density + after.density) / full_weight_);
  features[nearby_cosine] = std::max({own_cosine, before.cosine, after.cosine}) - own_cosine;
  features[adjacent_coverage] =
      weight_of((before.adjacent_terms | after.adjacent_terms) & ~own) / full_weight_;
  features[adjacent_cosine] =
      (before.adjacent_cosines + after.adjacent_cosines) / (2 * adjacent_turns);

  const SessionBest& session = sessions_[signals_.episodes.turn(row).session];
  features[session_bm25] = session.bm25;
  features[session_cosine] = session.cosine;
}

void FeatureExtractor::add_question(Row row, Features& features) const {
  const EpisodeIndex& episodes = signals_.episodes;
  const Row speaker = episodes.turn(row).speaker;
  for (int turns = 1; turns <= max_turns_to_answer; ++turns) {
    row = episodes.previous(row);
    if (row == no_row) return;
    const EpisodeIndex::Turn& earlier = episodes.turn(row);
    // People do not answer themselves, but turns without a speaker may come from anyone.
    const bool is_own = earlier.speaker == speaker && speaker != no_row;
    if (is_own || !earlier.phrasing.asks) continue;
    const float share = 1 / static_cast<float>(turns);
    features[question_bm25] = std::max(features[question_bm25], share * signals_.bm25(row));
    features[question_cosine] = std::max(features[question_cosine], share * signals_.cosine(row));
  }
}

void FeatureExtractor::add_speaker_and_date(Row row, Features& features) const {
  const EpisodeIndex::Turn& turn = signals_.episodes.turn(row);
  if (signals_.match.is_named(turn.speaker)) {
    features[signals_.match.names_other_speakers() ? first_speaker : only_speaker] = 1;
    features[about_only_speaker] =
        features[only_speaker] * signals_.terms.document(row).pronouns.about_speaker();
  }

  const QueryDate& date = signals_.date;
  features[near_date] = date.closeness(turn.day);
  const RelativeTime time = signals_.terms.document(row).time;
  if (!time.is_mentioned) return;
  if (features[near_date] == QueryDate::max_closeness) features[dated_on_date] = 1;
  if (date.is_meant_by(time, turn.day)) features[refers_to_date] = 1;
  if (date.asks_when) features[answers_when] = 1;
}

void FeatureExtractor::add_prior(Row row, Features& features) const {
  const EpisodeIndex::Turn& turn = signals_.episodes.turn(row);
  if (!signals_.date.asks_when) {
    const std::uint32_t count = std::min(signals_.terms.document(row).new_words, max_new_words);
    features[new_words] = log_count(static_cast<float>(count));
  }
  features[early_in_session] = log_count(EpisodeIndex::max_position) - log_count(turn.position);
  if (signals_.terms.document(row).pronouns.first_person > 0) features[first_person] = 1;
  if (!turn.phrasing.asks) features[statement] = 1;
  if (turn.phrasing.mentions_a_name && signals_.asks_for_a_name) features[wanted_name] = 1;
}

float FeatureExtractor::weight_of(TermSet terms) const {
  float weight = 0;
  for (; terms != 0; terms &= terms - 1) {
    weight += signals_.match.term_weights()[static_cast<std::size_t>(std::countr_zero(terms))];
  }
  return weight;
}

}  // namespace memory_lab
