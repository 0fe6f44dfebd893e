#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <unordered_map>
#include <vector>

namespace memory_lab {

/// A position in an index's arrays. An id is never used again, but a freed row is, so the arrays
/// stay dense. Memories, sessions and speakers each have rows of their own.
using Row = std::uint32_t;

inline constexpr Row no_row = std::numeric_limits<Row>::max();

/// Gives each key a row, and reuses the rows of keys that were erased.
template <class Key>
class RowMap {
 public:
  /// Returns the key's row, which is allocated now if the key is new.
  Row insert(const Key& key) {
    const Row spare = free_.empty() ? static_cast<Row>(rows_.size()) : free_.back();
    const auto [entry, is_new] = rows_.try_emplace(key, spare);
    if (is_new && !free_.empty()) free_.pop_back();
    return entry->second;
  }

  /// The key must have a row.
  void erase(const Key& key) {
    free_.push_back(find(key));
    rows_.erase(key);
  }

  /// Returns `no_row` if the key has none.
  [[nodiscard]] Row find(const Key& key) const {
    const auto entry = rows_.find(key);
    return entry == rows_.end() ? no_row : entry->second;
  }

  [[nodiscard]] std::size_t size() const { return rows_.size(); }

 private:
  std::unordered_map<Key, Row> rows_;
  std::vector<Row> free_;
};

/// Returns the element at `row`, which is appended first if `row` is one past the end.
template <class Element>
Element& element_at(std::vector<Element>& elements, Row row) {
  return row == elements.size() ? elements.emplace_back() : elements[row];
}

}  // namespace memory_lab
