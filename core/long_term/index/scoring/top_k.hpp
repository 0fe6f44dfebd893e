#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/index/slots.hpp"

namespace memory_lab {

/// The memories that one query may return.
struct Field {
  /// Without one, every memory is admitted.
  const Query* query = nullptr;
  /// By slot. A free slot has the id 0.
  std::span<const MemoryId> ids;

  [[nodiscard]] bool admits(Slot slot) const {
    return ids[slot] != MemoryId{} && (query == nullptr || query->admits(ids[slot]));
  }
};

/// Keeps the best few of the scores that it is offered.
class Leaders {
 public:
  struct Entry {
    double score = 0;
    MemoryId id;
    Slot slot = 0;
  };

  /// `limit` is at least 1.
  Leaders(Field field, std::size_t limit) : field_(field), limit_(limit) {}

  [[nodiscard]] bool may_take(double score) const { return score >= bar_; }

  void offer(Slot slot, double score) {
    if (may_take(score)) consider({.score = score, .id = field_.ids[slot], .slot = slot});
  }

  /// Best first; of two that score the same, the one stored later.
  [[nodiscard]] std::vector<Entry> take() &&;

 private:
  void consider(const Entry& entry);

  Field field_;
  std::size_t limit_;
  double bar_ = std::numeric_limits<double>::lowest();
  /// A heap with the weakest on top.
  std::vector<Entry> entries_;
};

/// The best of what `offer_all` offers. A filter is slow to ask and seldom refuses, so it is first
/// asked about the winners alone; if it refuses one, `offer_all` runs again under the filter.
std::vector<Leaders::Entry> leaders_among(Field field, std::size_t limit,
                                          const std::function<void(Leaders&)>& offer_all);

/// Leaders as candidates whose whole score is one part.
std::vector<Candidate> candidates_from(std::span<const Leaders::Entry> leaders, ScoreKind kind);

}  // namespace memory_lab
