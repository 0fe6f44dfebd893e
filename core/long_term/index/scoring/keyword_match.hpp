#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/scoring/accumulators.hpp"
#include "core/long_term/index/scoring/bm25.hpp"
#include "core/long_term/index/scoring/top_k.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// The BM25 scores of one query, for each memory and for each session. A session is scored as one
/// long document.
class KeywordMatch {
 public:
  struct SessionScore {
    float score = 0;
    /// The session's highest-scoring turn, and that turn's score.
    Row best_turn = no_row;
    float best_turn_score = 0;
  };

  /// The indexes must outlive this object, and must not change meanwhile.
  KeywordMatch(CandidateFilter filter, const TermIndex& terms, const EpisodeIndex& episodes);

  [[nodiscard]] const Accumulators<float>& memories() const { return memories_; }
  [[nodiscard]] const Accumulators<SessionScore>& sessions() const { return sessions_; }

  /// Scores the turns of these sessions together with their context. Each term counts once, with
  /// its best match in the turn or, at a discount, in the two turns on either side. The result is
  /// indexed by row, and is empty if no session is given.
  [[nodiscard]] std::vector<float> context_scores(std::span<const Row> sessions) const;

  /// Whether some episode contains a query term other than a speaker's name.
  [[nodiscard]] bool matches_a_session() const { return matches_a_session_; }

  /// The scores that count as a full match, for a memory and for a session. They are never 0.
  [[nodiscard]] float full_score() const { return full_score_; }
  [[nodiscard]] float full_session_score() const { return full_session_score_; }

  /// The speakers who have the first name that the query mentions.
  [[nodiscard]] std::span<const Row> named_speakers() const { return named_speakers_; }
  [[nodiscard]] bool names_other_speakers() const { return names_other_speakers_; }

 private:
  /// A term of the query that some memory contains.
  struct QueryTerm {
    /// The word as the query spells it.
    std::string word;
    const TermIndex::Term* indexed = nullptr;
    Bm25 bm25;
    bool is_speaker_name = false;
  };

  [[nodiscard]] float score(const QueryTerm& term, Posting posting) const;
  /// Adds the term's score to each memory, and counts the term in each session.
  void score_memories(const QueryTerm& term, Accumulators<std::uint32_t>& session_frequencies);
  void score_sessions(const Accumulators<std::uint32_t>& session_frequencies);
  void find_full_scores(CandidateFilter filter, float total_idf);
  /// Raises `best` for the turn whose own score is `own`, and for the turns around it.
  void share_with_neighbours(const QueryTerm& term, Row row, float own,
                             Accumulators<float>& best) const;

  const TermIndex& terms_;
  const EpisodeIndex& episodes_;
  std::size_t row_count_;
  std::vector<QueryTerm> query_terms_;
  Accumulators<float> memories_;
  Accumulators<SessionScore> sessions_;
  float full_score_ = 1;
  float full_session_score_ = 1;
  std::span<const Row> named_speakers_;
  bool names_other_speakers_ = false;
  bool matches_a_session_ = false;
};

}  // namespace memory_lab
