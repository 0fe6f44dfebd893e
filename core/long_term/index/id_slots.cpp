#include "core/long_term/index/id_slots.hpp"

#include <algorithm>

namespace memory_lab {

Slot IdSlots::take(MemoryId id) {
  const Slot slot = free_.empty() ? static_cast<Slot>(ids_.size()) : free_.back();
  if (!free_.empty()) free_.pop_back();
  row_for(ids_, slot) = id;

  const bool is_newest = entries_.empty() || entries_.back().id < id;
  const std::size_t place = is_newest ? entries_.size() : place_of(id);
  if (is_newest || entries_[place].id != id) {
    entries_.emplace_back();
    for (std::size_t at = entries_.size() - 1; at > place; --at) entries_[at] = entries_[at - 1];
  }
  entries_[place] = {id, slot};
  return slot;
}

void IdSlots::release(Slot slot) {
  entries_[place_of(ids_[slot])].slot = no_slot;
  ids_[slot] = {};
  free_.push_back(slot);
  if (entries_.size() > 2 * size()) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.slot == no_slot; });
  }
}

Slot IdSlots::find(MemoryId id) const {
  const std::size_t place = place_of(id);
  return place < entries_.size() && entries_[place].id == id ? entries_[place].slot : no_slot;
}

std::size_t IdSlots::place_of(MemoryId id) const {
  const auto found = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
  return static_cast<std::size_t>(found - entries_.begin());
}

}  // namespace memory_lab
