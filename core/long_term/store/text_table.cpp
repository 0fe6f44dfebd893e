#include "core/long_term/store/text_table.hpp"

#include <utility>

namespace memory_lab {
namespace {

std::uint32_t hash_of(Key key) { return static_cast<std::uint32_t>(key ^ (key >> 32U)); }

}  // namespace

void TextTable::add(MemoryId id, Key key) {
  if (4 * ++size_ > 3 * entries_.size()) {
    for (const Entry entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.id != 0) place(entry);
    }
  }
  place({.hash = hash_of(key), .id = static_cast<std::uint32_t>(id.number)});
}

void TextTable::remove(MemoryId id, Key key) {
  std::size_t at = wrap(hash_of(key));
  while (entries_[at].id != 0 && entries_[at].id != id.number) at = wrap(at + 1);
  if (entries_[at].id == 0) return;
  entries_[at] = {};
  --size_;
  // A search stops at a free place, so the entries after the new one are placed again.
  for (at = wrap(at + 1); entries_[at].id != 0; at = wrap(at + 1)) {
    place(std::exchange(entries_[at], {}));
  }
}

std::vector<MemoryId> TextTable::find(Key key) const {
  const std::uint32_t hash = hash_of(key);
  std::vector<MemoryId> ids;
  for (std::size_t at = wrap(hash); entries_[at].id != 0; at = wrap(at + 1)) {
    if (entries_[at].hash == hash) ids.push_back({entries_[at].id});
  }
  return ids;
}

void TextTable::place(Entry entry) {
  std::size_t at = wrap(entry.hash);
  while (entries_[at].id != 0) at = wrap(at + 1);
  entries_[at] = entry;
}

}  // namespace memory_lab
