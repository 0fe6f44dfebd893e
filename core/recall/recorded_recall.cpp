#include "core/recall/recorded_recall.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace memory_lab {

std::optional<Relevances> relevances_to_record(const Recall& recall) {
  if (!needs_vectors(recall.method)) return std::nullopt;
  Relevances relevances;
  for (const Hit& hit : recall.hits) relevances.push_back(hit.relevance);
  return relevances;
}

void repeat_recall(RecallIndex& index, std::span<const MemoryId> recalled,
                   const std::optional<Relevances>& relevances) {
  if (!relevances) return;
  std::vector<Candidate> answer;
  for (std::size_t place = 0; place < std::min(recalled.size(), relevances->size()); ++place) {
    answer.push_back({.id = recalled[place], .relevance = (*relevances)[place]});
  }
  index.repeat(std::move(answer));
}

}  // namespace memory_lab
