#include "core/long_term/store/secondary_index.hpp"

#include <algorithm>
#include <limits>

namespace memory_lab {
namespace {

constexpr float max_priority = std::numeric_limits<float>::max();

bool is_capped(const Memory& memory, const StoreRules& rules) {
  return rules.caps.of(memory.kind) > 0 && !memory.retired();
}

}  // namespace

SecondaryIndex::Entry SecondaryIndex::cap_entry(const Memory& memory) {
  const double importance = std::min<double>(memory.importance.value_or(0), max_priority);
  return {.key = cap_key(memory),
          .priority = memory.trusted() ? static_cast<float>(importance) : -1,
          .id = memory.id};
}

void SecondaryIndex::add(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) entries_.insert({.key = key, .id = memory.id});
  if (!is_capped(memory, rules)) return;
  entries_.insert(cap_entry(memory));
  ++capped_[cap_key(memory)];
}

void SecondaryIndex::remove(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) entries_.erase({.key = key, .id = memory.id});
  if (!is_capped(memory, rules)) return;
  entries_.erase(cap_entry(memory));
  --capped_[cap_key(memory)];
}

std::vector<MemoryId> SecondaryIndex::find(Key key, std::size_t limit) const {
  std::vector<MemoryId> ids;
  for (auto entry = entries_.lower_bound({.key = key, .priority = -max_priority});
       entry != entries_.end() && entry->key == key && ids.size() < limit; ++entry) {
    ids.push_back(entry->id);
  }
  return ids;
}

std::size_t SecondaryIndex::count_under_cap(Key key) const {
  const auto found = capped_.find(key);
  return found == capped_.end() ? 0 : found->second;
}

}  // namespace memory_lab
