#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/keys.hpp"
#include "core/long_term/store/rules.hpp"

namespace memory_lab {

/// Files each memory under its keys, so that curation looks up what it needs and never scans.
/// A key is a hash: whoever asks must check what it gets.
class Catalogue {
 public:
  void add(const Memory& memory, const StoreRules& rules);
  /// Takes the memory and the rules as `add` was given them.
  void remove(const Memory& memory, const StoreRules& rules);

  /// In the order of their ids, except under a cap's key, where the least important come first.
  [[nodiscard]] std::vector<MemoryId> find(Key key, std::size_t most = SIZE_MAX) const;
  [[nodiscard]] std::size_t count_under_cap(Key key) const;

 private:
  struct Entry {
    Key key = 0;
    float worth = 0;
    MemoryId id;

    auto operator<=>(const Entry&) const = default;
  };

  static Entry cap_entry(const Memory& memory);

  std::set<Entry> entries_;
  std::map<Key, std::size_t> capped_;
};

}  // namespace memory_lab
