#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/keyword_match.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// All that is known about how the memories bear on one query.
struct Evidence {
  const TermIndex* terms = nullptr;
  const EpisodeIndex* episodes = nullptr;
  KeywordMatch* match = nullptr;
  TimeCue time;
  bool asks_for_a_name = false;
  /// By slot, for `hybrid`. Empty for `keyword`.
  std::span<const float> cosines;
};

/// Turns the evidence about a memory into the weighted parts of its score.
class Weighing {
 public:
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

  explicit Weighing(const Evidence& evidence);

  [[nodiscard]] Parts parts_of(Slot slot) const;

  /// The `words` part of what is no episode. It is its own neighbours and session, which lets it
  /// compete with episodes.
  [[nodiscard]] float lone_words(float own_score) const {
    return (weights_.own_words + weights_.nearby_words + weights_.asked_words +
            weights_.session_words) *
           own_score * per_score_;
  }

  /// Roughly what a session's best turn will earn by its words and the session's.
  [[nodiscard]] float promise_of(const KeywordMatch::Session& session) const {
    return (session.score * per_session_score_) +
           ((weights_.own_words + weights_.nearby_words) * session.best_score() * per_score_);
  }

  [[nodiscard]] float date_part(Day day) const;
  [[nodiscard]] bool is_named(Slot speaker) const;

 private:
  struct Weights {
    float own_words = 0;
    float nearby_words = 0;
    /// For the words of the turn before, if that asked a question.
    float asked_words = 0;
    float session_words = 0;
    float own_meaning = 0;
    /// For the closest of the turn and the two on either side.
    float nearby_meaning = 0;
    /// For each of the two turns before and the one after.
    float passage_meaning = 0;
    float asked_meaning = 0;
    /// For the session's closest turn.
    float session_meaning = 0;
  };

  static const Weights keyword_weights;
  static const Weights hybrid_weights;

  [[nodiscard]] float news_part(const EpisodeIndex::Place& place,
                                const TermIndex::Text& text) const;
  void add_meaning(Slot slot, const EpisodeIndex::Place& place, Parts& parts) const;
  [[nodiscard]] float cosine(Slot slot) const;

  Evidence evidence_;
  Weights weights_;
  float per_score_;
  float per_session_score_;
  std::span<const float> logarithms_;
  std::vector<float> session_cosines_;
  /// Turns come in runs from one day, so the last day's part is kept.
  mutable std::pair<Day, float> last_date_{std::numeric_limits<Day>::min(), 0};
};

}  // namespace memory_lab
