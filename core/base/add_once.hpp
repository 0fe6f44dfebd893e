#pragma once

#include <algorithm>
#include <vector>

namespace memory_lab {

/// Appends the item unless it is there already. This is for short lists whose order matters.
template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

}  // namespace memory_lab
