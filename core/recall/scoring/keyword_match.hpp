#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/recall/episodes/episode_index.hpp"
#include "core/recall/scoring/leaders.hpp"
#include "core/recall/scoring/tally.hpp"
#include "core/recall/terms/term_index.hpp"

namespace memory_lab {

/// The BM25 scores of one query: for each memory, for the turns around it, and for each session.
/// It is kept between searches so that its arrays are.
class KeywordMatch {
 public:
  struct Score {
    float own = 0;
    /// The sum, over the terms, of each one's best match in the memory or a turn near it.
    float nearby = 0;
    /// The newest term that added to `nearby`, and how much.
    std::uint32_t term = 0;
    float term_share = 0;
  };

  void run(Field field, const TermIndex& terms, const EpisodeIndex& episodes);

  [[nodiscard]] const Tally<Score>& memories() const { return memories_; }
  [[nodiscard]] const Tally<float>& sessions() const { return sessions_; }
  /// The scores that count as a full match, of a memory and of a session. Never 0.
  [[nodiscard]] float full_score() const { return full_score_; }
  [[nodiscard]] float full_session_score() const { return full_session_score_; }

  /// The speakers whom the query names first, and whether it names others too.
  [[nodiscard]] std::span<const Slot> speakers() const { return speakers_; }
  [[nodiscard]] bool names_others() const { return names_others_; }

 private:
  /// Returns the term's rarity.
  float match_term(const std::string& term, bool is_name, const TermIndex& terms,
                   const EpisodeIndex& episodes);
  void match_sessions(const EpisodeIndex& episodes);
  void spread(const EpisodeIndex::Place& place, float score, const EpisodeIndex& episodes);
  void raise_nearby(Score& score, float share) const;
  void find_full_scores(Field field, const EpisodeIndex& episodes, float whole_query);

  Tally<Score> memories_;
  Tally<float> sessions_;
  Tally<std::uint32_t> counts_;
  Tally<std::uint32_t> session_counts_;
  std::uint32_t term_ = 0;
  float full_score_ = 1;
  float full_session_score_ = 1;
  std::span<const Slot> speakers_;
  bool names_others_ = false;
};

}  // namespace memory_lab
