#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/keyword_match.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// Everything from which the features of one query are computed.
struct Signals {
  const TermIndex& terms;
  const EpisodeIndex& episodes;
  const KeywordMatch& match;
  QueryDate date;
  bool asks_for_a_name = false;
  /// The cosine between the query and each row. It is empty unless the method is `hybrid`.
  std::span<const float> cosines;

  [[nodiscard]] bool is_hybrid() const { return !cosines.empty(); }
};

/// Scores a memory as a weighted sum of features. fusion.hpp explains the whole search.
class LinearModel {
 public:
  /// The weighted features, grouped as `ScoreKind` describes.
  struct Parts {
    float words = 0;
    float meaning = 0;
    float neighbours = 0;
    float session = 0;
    float speaker = 0;
    float date = 0;
    float news = 0;

    [[nodiscard]] float sum() const {
      return words + meaning + neighbours + session + speaker + date + news;
    }

    [[nodiscard]] std::array<ScorePart, 7> by_kind() const {
      return {{{ScoreKind::words, words},
               {ScoreKind::meaning, meaning},
               {ScoreKind::neighbours, neighbours},
               {ScoreKind::session, session},
               {ScoreKind::speaker, speaker},
               {ScoreKind::date, date},
               {ScoreKind::news, news}}};
    }
  };

  /// The signals must outlive the model.
  explicit LinearModel(const Signals& signals);

  /// `context_scores` comes from `KeywordMatch`, and must cover the row if it is an episode.
  [[nodiscard]] Parts score(Row row, std::span<const float> context_scores) const;

  /// The `words` part for a memory that is not an episode. Such a memory has no neighbours and no
  /// session, so its own match gets their weights too. This lets it compete with episodes.
  [[nodiscard]] float standalone_words_part(float bm25) const {
    return (weights_.own_words + weights_.context_words + weights_.question_words +
            weights_.session_words) *
           bm25 * memory_scale_;
  }

  /// A cheap estimate of the score of a session's best turn, from keyword matches alone.
  [[nodiscard]] float estimate(const KeywordMatch::SessionScore& session) const {
    return (session.score * session_scale_) + ((weights_.own_words + weights_.context_words) *
                                               session.best_turn_score * memory_scale_);
  }

  /// What a turn earns because its day is close to the date that the query names.
  [[nodiscard]] float date_part(Day day) const;
  [[nodiscard]] bool is_named(Row speaker) const;

 private:
  /// The `_words` weights apply to BM25 scores, and the `_meaning` weights to cosines.
  struct Weights {
    float own_words = 0;
    /// For the turn together with the two turns on either side.
    float context_words = 0;
    /// For the turn before, if it asks a question.
    float question_words = 0;
    float session_words = 0;
    float own_meaning = 0;
    /// For the best cosine among the turn and the two turns on either side.
    float context_meaning = 0;
    /// For each of the two turns before and the one after.
    float passage_meaning = 0;
    float question_meaning = 0;
    /// For the best cosine in the session.
    float session_meaning = 0;
  };

  static const Weights keyword_weights;
  static const Weights hybrid_weights;

  [[nodiscard]] Parts score_standalone(Row row) const;
  /// The prior: how likely the turn is to hold an answer, whether or not it matches the query.
  [[nodiscard]] float news_part(Row row) const;
  void add_meaning(Row row, Parts& parts) const;
  [[nodiscard]] bool follows_a_question(Row row) const;
  /// A negative or missing cosine counts as 0.
  [[nodiscard]] float cosine(Row row) const;

  const Signals& signals_;
  Weights weights_;
  /// Scales a memory's BM25 score so that a full match is 1.
  float memory_scale_;
  /// Scales a session's BM25 score so that a full match earns the weight `session_words`.
  float session_scale_;
  std::vector<float> best_cosine_by_session_;
};

}  // namespace memory_lab
