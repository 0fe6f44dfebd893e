#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/recall/episodes/episode_index.hpp"
#include "core/recall/scoring/leaders.hpp"
#include "core/recall/scoring/tally.hpp"
#include "core/recall/terms/term_index.hpp"

namespace memory_lab {

/// The BM25 scores of one query: for each memory, for the turns around it, and for each session.
/// It is kept between searches so that its arrays are.
class KeywordMatch {
 public:
  struct Own {
    float score = 0;
    /// Of the term being counted.
    std::uint32_t count = 0;
    Slot session = no_slot;
  };

  struct Session {
    float score = 0;
    std::uint32_t count = 0;
    float best_score = 0;
    Slot best_turn = no_slot;
    bool is_chosen = false;
  };

  struct Nearby {
    /// The sum, over the terms, of each one's best match in the episode or a turn near it.
    float score = 0;
    /// The newest term that added to the score, and how much.
    std::uint32_t term = 0;
    float term_share = 0;
  };

  /// Scores the memories and the sessions.
  void run(Field field, const TermIndex& terms, const EpisodeIndex& episodes);
  void choose(Slot session) { sessions_.touch(session).is_chosen = true; }
  /// Then passes each episode's matches on to the turns near it, in the chosen sessions.
  void spread(const EpisodeIndex& episodes);

  [[nodiscard]] const Tally<Own>& own() const { return own_; }
  [[nodiscard]] const Tally<Session>& sessions() const { return sessions_; }
  [[nodiscard]] const Tally<Nearby>& nearby() const { return nearby_; }
  /// Whether some episode holds a term other than a name.
  [[nodiscard]] bool matches_a_session() const { return matches_a_session_; }
  /// The scores that count as a full match, of a memory and of a session. Never 0.
  [[nodiscard]] float full_score() const { return full_score_; }
  [[nodiscard]] float full_session_score() const { return full_session_score_; }

  /// The speakers whom the query names first, and whether it names others too.
  [[nodiscard]] std::span<const Slot> speakers() const { return speakers_; }
  [[nodiscard]] bool names_others() const { return names_others_; }

 private:
  /// One term in one episode.
  struct Match {
    Slot slot = 0;
    Slot session = 0;
    float score = 0;
    std::uint32_t term = 0;
    bool is_name = false;
  };

  /// Returns the term's rarity.
  float match_term(const std::string& term, bool is_name, const TermIndex& terms,
                   const EpisodeIndex& episodes);
  void match_sessions(const EpisodeIndex& episodes);
  void find_full_scores(Field field, const EpisodeIndex& episodes, float whole_query);
  /// Returns whether there is such a turn.
  bool raise_nearby(Slot slot, const Match& match, float share);

  Tally<Own> own_;
  Tally<Session> sessions_;
  Tally<Nearby> nearby_;
  std::vector<Match> matches_;
  /// Those that hold the term being counted.
  std::vector<Slot> holders_;
  std::vector<Slot> holding_sessions_;
  std::uint32_t term_ = 0;
  float full_score_ = 1;
  float full_session_score_ = 1;
  std::span<const Slot> speakers_;
  bool names_others_ = false;
  bool matches_a_session_ = false;
};

}  // namespace memory_lab
