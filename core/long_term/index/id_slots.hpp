#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/long_term/index/slots.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Gives each memory a slot of its own. Ids come in rising order, so a sorted list serves.
class IdSlots {
 public:
  /// The id must not have one yet.
  Slot take(MemoryId id);
  void release(Slot slot);

  [[nodiscard]] Slot find(MemoryId id) const;
  [[nodiscard]] std::size_t size() const { return ids_.size() - free_.size(); }
  /// By slot. A free slot has the id 0.
  [[nodiscard]] std::span<const MemoryId> ids() const { return ids_; }

 private:
  struct Entry {
    MemoryId id;
    /// `no_slot` once released. Such entries are swept out when they are the greater part.
    Slot slot = no_slot;
  };

  [[nodiscard]] std::size_t place_of(MemoryId id) const;

  std::vector<Entry> entries_;
  std::vector<MemoryId> ids_;
  std::vector<Slot> free_;
};

}  // namespace memory_lab
