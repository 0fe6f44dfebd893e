#include "core/long_term/index/scoring/linear_model.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace memory_lab {

// The weights are log-odds, fitted to evidence labels; docs/benchmarks/recall-quality.md says how.

const LinearModel::Weights LinearModel::keyword_weights{
    .own_words = 1.15F, .context_words = 3.65F, .question_words = 1.35F, .session_words = 2.1F};

const LinearModel::Weights LinearModel::hybrid_weights{.own_words = 0.4F,
                                                       .context_words = 2.85F,
                                                       .session_words = 1.5F,
                                                       .own_meaning = 2.15F,
                                                       .context_meaning = 3.75F,
                                                       .passage_meaning = 0.6F,
                                                       .question_meaning = 1.55F,
                                                       .session_meaning = 1.65F};

namespace {

// These features compare a turn with the query.
constexpr float named_speaker_weight = 2.5F;
constexpr float named_date_weight = 3.0F;
constexpr float refers_to_date_weight = 1.5F;
constexpr float answers_when_weight = 2.2F;

// These features make up the prior.
constexpr float new_words_weight = 0.4F;
constexpr float first_turn_weight = 0.3F;
constexpr float early_turn_weight = 0.15F;
constexpr float mentions_time_weight = 0.3F;
constexpr float statement_weight = 0.6F;
constexpr float any_name_weight = 0.35F;
constexpr float wanted_name_weight = 1.3F;

constexpr std::uint32_t max_new_words = 63;

/// Grows ever more slowly, so that the first few of something count the most.
float log_count(std::uint32_t count) { return std::log(1 + static_cast<float>(count)); }

}  // namespace

LinearModel::LinearModel(const Signals& signals)
    : signals_(signals),
      weights_(signals.is_hybrid() ? hybrid_weights : keyword_weights),
      memory_scale_(1 / signals.match.full_score()),
      session_scale_(weights_.session_words / signals.match.full_session_score()),
      best_cosine_by_session_(signals.is_hybrid() ? signals.episodes.sessions().size() : 0) {
  for (Row row = 0; row < signals.cosines.size(); ++row) {
    const Row session = signals.episodes.turn(row).session;
    if (session == no_row) continue;
    best_cosine_by_session_[session] = std::max(best_cosine_by_session_[session], cosine(row));
  }
}

LinearModel::Parts LinearModel::score(Row row, std::span<const float> context_scores) const {
  const KeywordMatch& match = signals_.match;
  const EpisodeIndex::Turn& turn = signals_.episodes.turn(row);
  if (!turn.is_episode()) return score_standalone(row);

  // The context includes the turn itself. Only what the other turns add is reported as theirs.
  const float own = match.memories()[row];
  const float from_others = std::max(context_scores[row] - own, 0.0F);
  Parts parts{.words = (weights_.own_words + weights_.context_words) * own * memory_scale_,
              .neighbours = weights_.context_words * from_others * memory_scale_,
              .session = match.sessions()[turn.session].score * session_scale_,
              .date = date_part(turn.day),
              .news = news_part(row)};
  if (follows_a_question(row)) {
    parts.neighbours += weights_.question_words * match.memories()[turn.previous] * memory_scale_;
  }
  if (signals_.is_hybrid()) add_meaning(row, parts);
  if (is_named(turn.speaker)) {
    parts.speaker = named_speaker_weight / (match.names_other_speakers() ? 2.0F : 1.0F);
  }
  if (const RelativeTime time = signals_.terms.document(row).time; time.is_mentioned) {
    if (signals_.date.asks_when) parts.date += answers_when_weight;
    if (signals_.date.is_meant_by(time, turn.day)) parts.date += refers_to_date_weight;
  }
  return parts;
}

LinearModel::Parts LinearModel::score_standalone(Row row) const {
  const float meaning_weight = weights_.own_meaning + weights_.context_meaning +
                               (3 * weights_.passage_meaning) + weights_.question_meaning +
                               weights_.session_meaning;
  return {.words = standalone_words_part(signals_.match.memories()[row]),
          .meaning = meaning_weight * cosine(row)};
}

float LinearModel::news_part(Row row) const {
  const EpisodeIndex::Turn& turn = signals_.episodes.turn(row);
  const TermIndex::Document& document = signals_.terms.document(row);
  const float earliness = log_count(EpisodeIndex::max_position) - log_count(turn.position);
  float news = (new_words_weight * log_count(std::min(document.new_words, max_new_words))) +
               (early_turn_weight * earliness);
  if (turn.position == 0) news += first_turn_weight;
  if (document.time.is_mentioned) news += mentions_time_weight;
  if (!turn.ends_with_question) news += statement_weight;
  if (turn.mentions_a_name) news += signals_.asks_for_a_name ? wanted_name_weight : any_name_weight;
  return news;
}

void LinearModel::add_meaning(Row row, Parts& parts) const {
  const EpisodeIndex& episodes = signals_.episodes;
  const EpisodeIndex::Turn& turn = episodes.turn(row);
  // At either end of a session, the turn's own cosine replaces that of a missing neighbour.
  const auto cosine_at = [&](Row other) { return cosine(other == no_row ? row : other); };
  const float own = cosine(row);
  const float before = cosine_at(turn.previous);
  const float two_before = cosine_at(episodes.previous(turn.previous));
  const float after = cosine_at(turn.next);
  const float two_after = cosine_at(episodes.next(turn.next));
  const float best =
      std::max({own, 0.9F * before, 0.8F * two_before, 0.8F * after, 0.7F * two_after});

  parts.meaning = (weights_.own_meaning + weights_.context_meaning) * own;
  parts.neighbours += (weights_.context_meaning * (best - own)) +
                      (weights_.passage_meaning * (two_before + before + after));
  if (follows_a_question(row)) parts.neighbours += weights_.question_meaning * before;
  parts.session += weights_.session_meaning * best_cosine_by_session_[turn.session];
}

bool LinearModel::follows_a_question(Row row) const {
  const Row previous = signals_.episodes.previous(row);
  return previous != no_row && signals_.episodes.turn(previous).has_question;
}

float LinearModel::cosine(Row row) const {
  return signals_.is_hybrid() ? std::max(signals_.cosines[row], 0.0F) : 0;
}

float LinearModel::date_part(Day day) const {
  return signals_.date.names_date() ? named_date_weight * signals_.date.closeness(day) : 0;
}

bool LinearModel::is_named(Row speaker) const {
  return std::ranges::count(signals_.match.named_speakers(), speaker) > 0;
}

}  // namespace memory_lab
