#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/long_term/index/scoring/signals.hpp"

namespace memory_lab {

/// What the ranking knows about an episode. No feature is negative, and more is always better.
enum class Feature : std::uint8_t {
  /// The turn's BM25 score.
  bm25,
  /// The same, if the query asks when. The turn that dates an event usually names it too.
  bm25_if_asked_when,
  /// The weight of the query's terms that the turn has, however long the turn is.
  coverage,
  /// The same, for the terms that the turns just before it lack. Such a turn raises the subject.
  first_mention,
  cosine,
  /// The weight of the terms that only nearby turns have. It fades with the words in between.
  nearby_coverage,
  /// How often nearby turns have the query's terms.
  nearby_density,
  /// How far the best nearby cosine, after fading, is above the turn's own.
  nearby_cosine,
  /// The weight of the terms that the turn lacks and the two turns on either side have.
  adjacent_coverage,
  /// The mean cosine of those four turns.
  adjacent_cosine,
  /// The match of a question that another speaker has just asked.
  question_bm25,
  question_cosine,
  /// The best match in the turn's session.
  session_bm25,
  session_cosine,
  /// The query names the turn's speaker, and no other.
  only_speaker,
  /// The same, times how much the turn is about its speaker.
  about_only_speaker,
  /// The query names several speakers, and the turn's speaker first.
  first_speaker,
  /// How close the turn's day is to the date that the query names.
  near_date,
  /// The turn is from the named day or the next, and has a word such as "today".
  dated_on_date,
  /// A phrase such as "last week" in the turn points to the named date.
  refers_to_date,
  /// The query asks when, and the turn has a word about time.
  answers_when,
  /// How many of the turn's words no older memory has, unless the query asks when.
  new_words,
  /// People tell their news at the start of a session.
  early_in_session,
  first_person,
  /// The turn asks no question.
  statement,
  /// The query asks for a name, and the turn has one.
  wanted_name,
};

inline constexpr std::size_t feature_count = static_cast<std::size_t>(Feature::wanted_name) + 1;

struct Features {
  std::array<float, feature_count> values{};

  float& operator[](Feature feature) { return values[static_cast<std::size_t>(feature)]; }
};

/// Computes the features of episodes for one query. Each takes a fixed number of steps.
class FeatureExtractor {
 public:
  /// The best of the seeds set the scale of the features. The signals must outlive this object.
  FeatureExtractor(const Signals& signals, std::span<const Row> seeds);

  [[nodiscard]] Features features_of(Row row) const;

 private:
  /// What the turns on one side of a turn have.
  struct Side {
    TermSet terms = 0;
    float coverage = 0;
    float density = 0;
    float cosine = 0;
    TermSet adjacent_terms = 0;
    float adjacent_cosines = 0;
  };

  struct SessionBest {
    float bm25 = 0;
    float cosine = 0;
  };

  /// Walks from a turn along `link`. Terms that are in `known` add no coverage.
  [[nodiscard]] Side read_side(Row row, Row EpisodeIndex::Turn::* link, float half_distance,
                               TermSet known) const;
  void add_matches(Row row, Features& features) const;
  void add_question(Row row, Features& features) const;
  void add_speaker_and_date(Row row, Features& features) const;
  /// The prior: how likely the turn is to hold an answer, whether or not it matches the query.
  void add_prior(Row row, Features& features) const;
  [[nodiscard]] float weight_of(TermSet terms) const;

  const Signals& signals_;
  float full_weight_;
  float full_cosine_;
  std::vector<SessionBest> sessions_;
};

}  // namespace memory_lab
