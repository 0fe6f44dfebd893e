#pragma once

#include <cstddef>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/long_term/index/rows.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Gives each memory a row, and reuses the rows of memories that were erased.
///
/// Ids count up from 1 and rows from 0, so until something is forgotten, each memory's row follows
/// from its id. Only the memories in other rows need an entry in a hash table.
class MemoryRows {
 public:
  /// The memory must have no row yet.
  Row insert(MemoryId id);
  /// The memory must have a row.
  void erase(MemoryId id);
  /// Returns `no_row` if the memory has none.
  [[nodiscard]] Row find(MemoryId id) const;

  /// The id of the memory in each row. A free row has the id 0.
  [[nodiscard]] std::span<const MemoryId> ids() const { return ids_; }
  [[nodiscard]] std::size_t size() const { return ids_.size() - free_.size(); }

 private:
  std::vector<MemoryId> ids_;
  std::vector<Row> free_;
  std::unordered_map<std::size_t, Row> displaced_;
};

}  // namespace memory_lab
