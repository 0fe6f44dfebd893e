#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/memory_rows.hpp"
#include "core/long_term/index/query.hpp"
#include "core/long_term/index/rows.hpp"
#include "core/long_term/index/terms/term_index.hpp"
#include "core/long_term/index/vectors/vector_index.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Finds the memories that are relevant to a query, by any method. The results depend only on which
/// memories it holds, not on the order in which they were added and removed. scoring/fusion.hpp
/// explains how they are scored.
class RecallIndex {
 public:
  RecallIndex() = default;
  RecallIndex(const RecallIndex&) = delete;
  RecallIndex& operator=(const RecallIndex&) = delete;

  /// Returns the memory's row.
  Row add(const Memory& memory);
  /// Returns `no_row` if the index has no such memory.
  [[nodiscard]] Row row_of(MemoryId id) const { return rows_.find(id); }
  /// The memory must be as it was when it was added. Its words and its vector are removed too.
  void remove(const Memory& memory);

  [[nodiscard]] Candidates search(const Query& query) const;

  /// Returns the memories that have the rarest of these terms, among which are all that have every
  /// one of them.
  [[nodiscard]] std::set<MemoryId> with_rarest_term(const std::set<std::string>& terms) const;

  [[nodiscard]] std::size_t count_with_term(const std::string& term) const {
    const TermIndex::Term* found = terms_.find_term(term);
    return found == nullptr ? 0 : found->document_frequency;
  }

  /// Returns the episode before this one in its session, or the id 0 if there is none.
  [[nodiscard]] MemoryId turn_before(MemoryId id) const;

  // The core calls no model. Before a search by meaning, the host asks which texts lack a vector,
  // embeds them, and puts the vectors here.

  [[nodiscard]] const VectorIndex& vectors() const { return vectors_; }
  /// Drops every vector if another model made them.
  void use_model(const std::string& model);
  [[nodiscard]] std::size_t count_unembedded() const { return rows_.size() - vectors_.size(); }
  [[nodiscard]] std::vector<MemoryId> unembedded(std::size_t limit) const;
  /// The memory must be in the index.
  void put_vector(MemoryId id, std::span<const float> vector);
  /// Returns the text that the host should embed for this query.
  [[nodiscard]] std::string text_to_embed(std::string_view query) const;
  void put_query_vector(std::string_view text, std::span<const float> vector) {
    vectors_.put_query(text, vector);
  }

  /// Makes every later search by meaning return this answer. A replay needs this, because a journal
  /// holds no vectors.
  void replay_answer(std::vector<Candidate> answer) { recorded_answer_ = std::move(answer); }

 private:
  [[nodiscard]] std::vector<Candidate> recorded_answer_to(const Query& query) const;

  MemoryRows rows_;
  TermIndex terms_;
  EpisodeIndex episodes_;
  VectorIndex vectors_;
  std::optional<std::vector<Candidate>> recorded_answer_;

  /// No row before this one lacks a vector. Without it, embedding a store in batches would scan the
  /// same rows again for each batch.
  mutable Row first_unembedded_ = 0;
};

}  // namespace memory_lab
