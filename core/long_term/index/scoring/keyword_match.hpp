#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/scoring/accumulators.hpp"
#include "core/long_term/index/scoring/bm25.hpp"
#include "core/long_term/index/scoring/top_k.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// A set of a query's terms, with one bit for each of the first 32. The examples of a topic count
/// as one term together, and a speaker's name has no bit.
using TermSet = std::uint32_t;

/// How well each memory matches the words of one query.
class KeywordMatch {
 public:
  struct Match {
    float bm25;
    TermSet terms;
  };

  /// The indexes must outlive this object, and must not change meanwhile.
  KeywordMatch(CandidateFilter filter, const TermIndex& terms, const EpisodeIndex& episodes);

  [[nodiscard]] const Accumulators<Match>& memories() const { return memories_; }

  /// The weight of each term in a `TermSet`, which is higher for rarer terms.
  [[nodiscard]] std::span<const float> term_weights() const { return term_weights_; }

  /// The BM25 score that counts as a full match, and the least that it can be. They are never 0.
  [[nodiscard]] float full_score() const { return full_score_; }
  [[nodiscard]] float min_full_score() const { return min_full_score_; }

  /// Whether this speaker has the first name that the query mentions.
  [[nodiscard]] bool is_named(Row speaker) const;
  [[nodiscard]] bool names_a_speaker() const { return !named_speakers_.empty(); }
  [[nodiscard]] bool names_other_speakers() const { return names_other_speakers_; }
  /// Whether the query names a speaker, and no memory has any of its other terms.
  [[nodiscard]] bool matches_only_a_speaker() const {
    return names_a_speaker() && term_weights_.empty();
  }

 private:
  /// Records whom the word names, and returns false if it names nobody.
  bool read_name(const std::string& word, const TermIndex::Term* term);
  /// Returns the new term's bit, or 0 if all the bits are taken.
  TermSet add_term(float weight);
  [[nodiscard]] Bm25 bm25_for(std::size_t document_frequency) const;
  [[nodiscard]] float idf_of(const TermIndex::Term* term) const;
  [[nodiscard]] std::uint32_t length_of(Row row) const;
  /// A match in an episode is multiplied by `episode_share`.
  void match_term(const std::string& word, const TermIndex::Term& term, TermSet bit,
                  float episode_share);
  /// Matches the episodes that have examples of the topics that the query names.
  void match_topics(const std::set<std::string>& query_terms);
  /// Gives the bit to each episode that has the term, and lists those that lacked it in `rows`.
  void mark_episodes(const TermIndex::Term* term, TermSet bit, std::vector<Row>& rows);

  const TermIndex& terms_;
  const EpisodeIndex& episodes_;
  Accumulators<Match> memories_;
  std::vector<float> term_weights_;
  float min_full_score_ = 1;
  float full_score_ = 1;
  std::vector<Row> named_speakers_;
  bool names_other_speakers_ = false;
};

}  // namespace memory_lab
