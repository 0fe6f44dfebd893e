#include "core/long_term/store/catalogue.hpp"

#include <algorithm>
#include <limits>

namespace memory_lab {
namespace {

constexpr float most_worth = std::numeric_limits<float>::max();

bool is_capped(const Memory& memory, const StoreRules& rules) {
  return rules.caps.of(memory.kind) > 0 && !memory.retired();
}

}  // namespace

Catalogue::Entry Catalogue::cap_entry(const Memory& memory) {
  const double importance = std::min<double>(memory.importance.value_or(0), most_worth);
  return {.key = cap_key(memory),
          .worth = memory.trusted() ? static_cast<float>(importance) : -1,
          .id = memory.id};
}

void Catalogue::add(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) entries_.insert({.key = key, .id = memory.id});
  if (!is_capped(memory, rules)) return;
  entries_.insert(cap_entry(memory));
  ++capped_[cap_key(memory)];
}

void Catalogue::remove(const Memory& memory, const StoreRules& rules) {
  for (const Key key : keys_of(memory, rules)) entries_.erase({.key = key, .id = memory.id});
  if (!is_capped(memory, rules)) return;
  entries_.erase(cap_entry(memory));
  --capped_[cap_key(memory)];
}

std::vector<MemoryId> Catalogue::find(Key key, std::size_t most) const {
  std::vector<MemoryId> ids;
  for (auto entry = entries_.lower_bound({.key = key, .worth = -most_worth});
       entry != entries_.end() && entry->key == key && ids.size() < most; ++entry) {
    ids.push_back(entry->id);
  }
  return ids;
}

std::size_t Catalogue::count_under_cap(Key key) const {
  const auto found = capped_.find(key);
  return found == capped_.end() ? 0 : found->second;
}

}  // namespace memory_lab
