#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <unordered_map>
#include <vector>

namespace memory_lab {

/// A row in the indexes' arrays. Ids only ever grow, but a slot is used again once it is free.
using Slot = std::uint32_t;

inline constexpr Slot no_slot = std::numeric_limits<Slot>::max();

/// Gives each name a slot of its own.
class NameSlots {
 public:
  /// The name's slot, which is taken now if it has none.
  Slot take(const std::string& name) {
    const Slot spare = free_.empty() ? static_cast<Slot>(taken_.size()) : free_.back();
    const auto [entry, is_new] = taken_.try_emplace(name, spare);
    if (is_new && !free_.empty()) free_.pop_back();
    return entry->second;
  }

  void release(const std::string& name) {
    free_.push_back(find(name));
    taken_.erase(name);
  }

  [[nodiscard]] Slot find(const std::string& name) const {
    const auto entry = taken_.find(name);
    return entry == taken_.end() ? no_slot : entry->second;
  }

  [[nodiscard]] std::size_t size() const { return taken_.size(); }

 private:
  std::unordered_map<std::string, Slot> taken_;
  std::vector<Slot> free_;
};

/// The slot's row, which is added if it is the next after the last.
template <class Row>
Row& row_for(std::vector<Row>& rows, Slot slot) {
  return slot == rows.size() ? rows.emplace_back() : rows[slot];
}

}  // namespace memory_lab
