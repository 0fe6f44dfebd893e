#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/id_slots.hpp"
#include "core/long_term/index/query.hpp"
#include "core/long_term/index/scoring/keyword_match.hpp"
#include "core/long_term/index/scoring/tally.hpp"
#include "core/long_term/index/slots.hpp"
#include "core/long_term/index/terms/term_index.hpp"
#include "core/long_term/index/vectors/vector_index.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Finds the memories that bear on a query, by any method. What it answers depends only on the
/// memories it holds, not on the order in which they came and went. One search runs at a time.
class RecallIndex {
 public:
  RecallIndex() = default;
  RecallIndex(const RecallIndex&) = delete;
  RecallIndex& operator=(const RecallIndex&) = delete;

  void add(const Memory& memory);
  /// Takes the memory as `add` was given it. Its words and its vector go too.
  void remove(const Memory& memory);

  [[nodiscard]] Candidates search(const Query& query) const;

  /// The episode before this one in its session, or the id 0.
  [[nodiscard]] MemoryId turn_before(MemoryId id) const;

  // The core calls no model. Before a search by meaning, the host embeds what these hand out.

  [[nodiscard]] const VectorIndex& vectors() const { return vectors_; }
  /// Drops every vector if another model made them.
  void use_model(const std::string& model);
  [[nodiscard]] std::size_t count_unembedded() const { return slots_.size() - vectors_.size(); }
  [[nodiscard]] std::vector<MemoryId> unembedded(std::size_t most) const;
  /// The memory must be in the index.
  void put_vector(MemoryId id, std::span<const float> vector);
  /// The text whose vector stands for the query.
  [[nodiscard]] std::string text_to_embed(std::string_view query) const;
  void put_query_vector(std::string_view text, std::span<const float> vector) {
    vectors_.put_query(text, vector);
  }

  /// For a replay, which has no vectors: from now on a search by meaning gets this answer.
  void repeat(std::vector<Candidate> answer) { repeated_ = std::move(answer); }

 private:
  [[nodiscard]] std::vector<Candidate> repeated_within(const Query& query) const;

  IdSlots slots_;
  TermIndex terms_;
  EpisodeIndex episodes_;
  VectorIndex vectors_;
  std::optional<std::vector<Candidate>> repeated_;

  // Working space, which a search reuses instead of clearing.
  mutable Slot first_unembedded_ = 0;
  mutable Tally<std::uint32_t> dot_products_;
  mutable KeywordMatch match_;
  mutable std::vector<float> cosines_;
};

}  // namespace memory_lab
