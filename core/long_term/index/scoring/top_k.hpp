#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/rows.hpp"

namespace memory_lab {

/// Decides which rows a query may return.
struct CandidateFilter {
  const Query* query = nullptr;
  /// The id of the memory in each row. A free row has the id 0.
  std::span<const MemoryId> ids;

  [[nodiscard]] bool admits(Row row) const {
    return ids[row] != MemoryId{} && query->admits(ids[row]);
  }
};

/// Keeps the `k` highest-scoring rows that pass a filter. The filter costs more than a comparison,
/// so it is asked only about rows that score well enough to be kept.
class TopK {
 public:
  struct Entry {
    double score = 0;
    MemoryId id;
    Row row = 0;
  };

  /// `k` must be at least 1.
  TopK(CandidateFilter filter, std::size_t k) : filter_(filter), k_(k) {}

  /// A row that scores less than this cannot be kept, so it need not be scored exactly.
  [[nodiscard]] double threshold() const { return threshold_; }

  void push(Row row, double score) {
    if (score >= threshold_) insert({.score = score, .id = filter_.ids[row], .row = row});
  }

  /// Returns the entries, best first. Of two with the same score, the newer memory comes first.
  [[nodiscard]] std::vector<Entry> sorted() &&;

 private:
  void insert(const Entry& entry);

  CandidateFilter filter_;
  std::size_t k_;
  double threshold_ = std::numeric_limits<double>::lowest();
  /// The worst entry is at the front, ready to be replaced.
  std::vector<Entry> heap_;
};

}  // namespace memory_lab
