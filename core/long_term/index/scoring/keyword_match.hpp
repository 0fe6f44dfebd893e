#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/scoring/bm25.hpp"
#include "core/long_term/index/scoring/leaders.hpp"
#include "core/long_term/index/scoring/tally.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// The BM25 scores of one query: for each memory, for the turns around it, and for each session.
/// It is kept between searches so that its arrays are.
class KeywordMatch {
 public:
  struct Session {
    float score = 0;

    /// Of the term being matched.
    std::uint32_t count = 0;
    /// The bits of its best turn's score. They rank as the score does, and need no branch.
    std::uint32_t best_bits = 0;
    Slot best_turn = no_slot;

    [[nodiscard]] float best_score() const { return std::bit_cast<float>(best_bits); }
  };

  /// Scores the memories and the sessions.
  void run(Field field, const TermIndex& terms, const EpisodeIndex& episodes);
  void choose(Slot session) { chosen_.touch(session); }
  /// Then passes each episode's matches on to the turns near it, in the chosen sessions.
  void spread(const EpisodeIndex& episodes);

  [[nodiscard]] const Tally<float>& own() const { return own_; }
  [[nodiscard]] const Tally<Session>& sessions() const { return sessions_; }
  /// The sum, over the terms, of each one's best match in the episode or a turn near it.
  [[nodiscard]] float nearby(Slot slot) const {
    return nearby_[slot].score + nearby_[slot].term_share;
  }
  [[nodiscard]] std::span<const Slot> chosen() const { return chosen_.touched(); }
  /// Whether some memory that is no episode holds a term.
  [[nodiscard]] bool matches_a_loner() const { return matches_a_loner_; }
  /// Whether some episode holds a term other than a name.
  [[nodiscard]] bool matches_a_session() const { return matches_a_session_; }
  /// The scores that count as a full match, of a memory and of a session. Never 0.
  [[nodiscard]] float full_score() const { return full_score_; }
  [[nodiscard]] float full_session_score() const { return full_session_score_; }

  /// The speakers whom the query names first, and whether it names others too.
  [[nodiscard]] std::span<const Slot> speakers() const { return speakers_; }
  [[nodiscard]] bool names_others() const { return names_others_; }

 private:
  /// One of the query's terms that some memory holds.
  struct Term {
    const TermIndex::Entry* entry = nullptr;
    Bm25 bm25;
    bool is_name = false;

    [[nodiscard]] float score(Posting posting) const;
  };

  struct Nearby {
    /// From the terms before the newest.
    float score = 0;
    const TermIndex::Entry* term = nullptr;
    float term_share = 0;
  };

  void restart(std::size_t memories, std::size_t sessions);
  /// Returns the sessions that hold the term.
  std::span<const Slot> match_term(Term term);
  void match_sessions(const Term& term, std::span<const Slot> holders,
                      const EpisodeIndex& episodes);
  void find_full_scores(Field field, const EpisodeIndex& episodes, float whole_query);
  void spread(const Term& term, Posting posting, const EpisodeIndex& episodes);
  /// Returns whether there is such a turn.
  bool raise_nearby(Slot slot, const Term& term, float score);

  std::vector<Term> terms_;
  Tally<float> own_;
  Tally<Session> sessions_;
  /// Room for the sessions that hold the term being matched.
  std::vector<Slot> holders_;
  Tally<std::monostate> chosen_;
  Tally<Nearby> nearby_;
  /// The memory with the highest score, whether or not the query admits it.
  Slot best_ = no_slot;
  float full_score_ = 1;
  float full_session_score_ = 1;
  std::span<const Slot> speakers_;
  bool names_others_ = false;
  bool matches_a_loner_ = false;
  bool matches_a_session_ = false;
};

}  // namespace memory_lab
