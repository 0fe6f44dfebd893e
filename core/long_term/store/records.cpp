#include "core/long_term/store/records.hpp"

#include <algorithm>
#include <variant>

#include "core/base/limits.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

Records::Records(StoreContents contents) : contents_(std::move(contents)) {
  make_room(contents_.memories.size());
  for (const auto& [id, memory] : contents_.memories) add_to_indexes(memory);
}

const Memory* Records::find(MemoryId id) const {
  const Row row = index_.row_of(id);
  return row == no_row ? nullptr : memories_by_row_[row];
}

std::vector<const Memory*> Records::find_all(Key key) const {
  std::vector<const Memory*> memories;
  for (const MemoryId id : secondary_index_.find(key)) memories.push_back(find(id));
  return memories;
}

std::vector<const Memory*> Records::select(const Filter& filter, const Instant& time) const {
  const Instant now = rules().clock(time);
  std::vector<const Memory*> memories;
  for (const auto& [id, memory] : contents_.memories) {
    if (filter.admits(memory, rules(), now)) memories.push_back(&memory);
  }
  return memories;
}

std::size_t Records::count(const Filter& filter, const Instant& time) const {
  const bool may_expire = expiring_ > 0 || rules().expire_after_days != KindLimits{};
  if (may_expire || filter.looks_past_scope()) return select(filter, time).size();
  std::size_t total = 0;
  for (const auto& [scope, size] : scope_sizes_) {
    if (filter.admits(scope)) total += size;
  }
  return total;
}

bool Records::is_full() const {
  return contents_.memories.size() >= limits::items || contents_.next_id.number >= limits::count;
}

void Records::apply(StoreEvent event, const Instant& time) {
  if (const Memory* memory = memory_in(event); memory && is_full() && !find(memory->id)) {
    throw Error(ErrorCode::too_large, "The store is full: it holds at most 200,000 memories.");
  }
  // The listeners are told first, so that the memory can then be moved in rather than copied.
  changes_.publish(event, time);
  std::visit([this](auto& alternative) { change(alternative); }, event);
}

// In a replay, these two may name a memory that has since been redacted.

void Records::change(const Retired& event) {
  const auto found = contents_.memories.find(event.id);
  if (found == contents_.memories.end()) return;
  unregister_keys(found->second);
  found->second.own_details().retired = event.retirement;
  register_keys(found->second);
}

void Records::change(const Merged& event) {
  const auto found = contents_.memories.find(event.id);
  if (found == contents_.memories.end()) return;
  unregister_keys(found->second);
  found->second.importance = event.importance;
  found->second.tags = event.tags;
  register_keys(found->second);
}

void Records::change(const RulesChanged& event) {
  const bool same_keys = event.rules.caps == rules().caps &&
                         event.rules.expire_after_days == rules().expire_after_days &&
                         event.rules.consolidate_after == rules().consolidate_after;
  contents_.rules = event.rules;
  if (same_keys) return;
  secondary_index_ = {};
  curation_index_ = {};
  for (const auto& [id, memory] : contents_.memories) {
    secondary_index_.add(memory, rules());
    curation_index_.add(memory, rules());
  }
}

void Records::make_room(std::size_t batch_size) {
  // For a small batch, the table's own doubling costs less than a rehash each time.
  const std::size_t size = memories_by_row_.size();
  if (batch_size > size) secondary_index_.reserve(size + batch_size);
}

void Records::put(Memory&& memory) {
  const MemoryId id = memory.id;
  if (id < contents_.next_id) remove(id);
  // A new memory has the highest id, so the hint saves a search.
  auto& memories = contents_.memories;
  add_to_indexes(memories.try_emplace(memories.end(), id, std::move(memory))->second);
}

void Records::remove(MemoryId id) {
  const Memory* memory = find(id);
  if (memory == nullptr) return;
  index_.remove(*memory);
  unregister_keys(*memory);
  contents_.memories.erase(id);
  ++erasures_;
}

void Records::reserve_id(MemoryId id) {
  contents_.next_id = std::max(contents_.next_id, MemoryId{id.number + 1});
}

void Records::add_to_indexes(const Memory& memory) {
  reserve_id(memory.id);
  element_at(memories_by_row_, index_.add(memory)) = &memory;
  register_keys(memory);
}

void Records::register_keys(const Memory& memory) {
  secondary_index_.add(memory, rules());
  curation_index_.add(memory, rules());
  if (!memory.retired()) ++scope_sizes_[memory.scope];
  if (memory.details().expires) ++expiring_;
  if (!memory.trusted()) ++untrusted_;
  if (memory.kind == MemoryKind::fact) ++facts_;
}

void Records::unregister_keys(const Memory& memory) {
  secondary_index_.remove(memory, rules());
  curation_index_.remove(memory, rules());
  if (!memory.retired() && --scope_sizes_[memory.scope] == 0) {
    scope_sizes_.erase(memory.scope);
  }
  if (memory.details().expires) --expiring_;
  if (!memory.trusted()) --untrusted_;
  if (memory.kind == MemoryKind::fact) --facts_;
}

}  // namespace memory_lab
