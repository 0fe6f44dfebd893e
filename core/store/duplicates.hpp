#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <utility>

#include "core/store/contents.hpp"
#include "core/store/memory.hpp"

namespace memory_lab {

/// Finds a memory that says the same in the same scope, whatever its letter case, spacing and final
/// punctuation. It keeps only hashes, so the text is not held twice.
class DuplicateIndex {
 public:
  void add(const Memory& memory);
  void remove(const Memory& memory);
  [[nodiscard]] std::optional<MemoryId> find(const Memory& memory,
                                             const StoreContents& store) const;

 private:
  std::set<std::pair<std::size_t, MemoryId>> hashes_;
};

}  // namespace memory_lab
