#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/memory/memory.hpp"

namespace memory_lab {

/// Finds the live memories that may have the same text, kind and scope as another. Every write
/// asks, so it is a flat hash table of 8 bytes an entry. Whoever asks must check what it gets.
class TextTable {
 public:
  void add(const Memory& memory);
  /// Takes the memory as `add` was given it.
  void remove(const Memory& memory);
  [[nodiscard]] std::vector<MemoryId> find(const Memory& like) const;

 private:
  struct Entry {
    std::uint32_t hash = 0;
    /// 0 in a free place.
    std::uint32_t id = 0;
  };

  [[nodiscard]] std::size_t wrap(std::size_t place) const { return place & (entries_.size() - 1); }
  void place(Entry entry);

  /// Its size is a power of two, and at least a quarter of it is free.
  std::vector<Entry> entries_ = std::vector<Entry>(16);
  std::size_t size_ = 0;
};

}  // namespace memory_lab
