#include "core/long_term/index/memory_rows.hpp"

namespace memory_lab {
namespace {

Row usual_row(MemoryId id) { return static_cast<Row>(id.number - 1); }

}  // namespace

Row MemoryRows::insert(MemoryId id) {
  const Row row = free_.empty() ? static_cast<Row>(ids_.size()) : free_.back();
  if (!free_.empty()) free_.pop_back();
  element_at(ids_, row) = id;
  if (row != usual_row(id)) displaced_[id.number] = row;
  return row;
}

void MemoryRows::erase(MemoryId id) {
  const Row row = find(id);
  ids_[row] = {};
  free_.push_back(row);
  displaced_.erase(id.number);
}

Row MemoryRows::find(MemoryId id) const {
  const Row usual = usual_row(id);
  if (usual < ids_.size() && ids_[usual] == id) return usual;
  const auto found = displaced_.find(id.number);
  return found == displaced_.end() ? no_row : found->second;
}

}  // namespace memory_lab
