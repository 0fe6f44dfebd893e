#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <set>
#include <unordered_map>
#include <vector>

#include "core/long_term/store/keys.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Finds memories by the keys in keys.hpp, so that curation never has to scan the store. A key is a
/// hash and may collide, so the caller must check the memories that it gets.
class SecondaryIndex {
 public:
  void add(const Memory& memory, const StoreRules& rules);
  /// The memory and the rules must be as they were when the memory was added.
  void remove(const Memory& memory, const StoreRules& rules);

  /// Makes room for this many keys in all.
  void reserve(std::size_t keys) { entries_.reserve(keys); }

  /// Returns ids in rising order. Under a cap's key, the first to be evicted come first instead.
  [[nodiscard]] std::vector<MemoryId> find(Key key, std::size_t limit = SIZE_MAX) const;
  [[nodiscard]] std::size_t count_under_cap(Key key) const;

 private:
  struct Entry {
    /// Orders the memories under a cap's key for eviction. It is 0 under any other key.
    float priority = 0;
    MemoryId id;

    auto operator<=>(const Entry&) const = default;
  };

  static Entry cap_entry(const Memory& memory);
  void erase(Key key, const Entry& entry);

  std::unordered_map<Key, std::set<Entry>> entries_;
};

}  // namespace memory_lab
