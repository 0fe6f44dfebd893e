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
  return {.priority = memory.trusted() ? static_cast<float>(importance) : -1, .id = memory.id};
}

void SecondaryIndex::add(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) entries_[key].insert({.id = memory.id});
  if (is_capped(memory, rules)) entries_[cap_key(memory)].insert(cap_entry(memory));
}

void SecondaryIndex::remove(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) erase(key, {.id = memory.id});
  if (is_capped(memory, rules)) erase(cap_key(memory), cap_entry(memory));
}

void SecondaryIndex::erase(Key key, const Entry& entry) {
  std::set<Entry>& entries = entries_[key];
  entries.erase(entry);
  if (entries.empty()) entries_.erase(key);
}

std::vector<MemoryId> SecondaryIndex::find(Key key, std::size_t limit) const {
  std::vector<MemoryId> ids;
  const auto found = entries_.find(key);
  if (found == entries_.end()) return ids;
  for (const Entry& entry : found->second) {
    if (ids.size() == limit) break;
    ids.push_back(entry.id);
  }
  return ids;
}

std::size_t SecondaryIndex::count_under_cap(Key key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? 0 : found->second.size();
}

}  // namespace memory_lab
