#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {

/// Finds the live memories that may have the same text, kind and scope as another. Every write
/// asks, so it is a flat hash table of 8 bytes an entry. Whoever asks must check what it gets.
class TextTable {
 public:
  // Each takes a memory's `text_key`.
  void add(MemoryId id, Key key);
  void remove(MemoryId id, Key key);
  [[nodiscard]] std::vector<MemoryId> find(Key key) const;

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
