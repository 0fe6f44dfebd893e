#include "core/long_term/store/records.hpp"

#include <algorithm>
#include <variant>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace memory_lab {

Records::Records(StoreContents contents) : contents_(std::move(contents)) {
  for (const auto& [id, memory] : contents_.memories) enter(memory);
}

const Memory* Records::find(MemoryId id) const {
  if (id.number < by_id_.size()) return by_id_[id.number];
  const auto found = contents_.memories.find(id);
  return found == contents_.memories.end() ? nullptr : &found->second;
}

std::vector<const Memory*> Records::filed_under(Key key) const {
  std::vector<const Memory*> memories;
  for (const MemoryId id : catalogue_.find(key)) memories.push_back(find(id));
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
  // Listeners hear first, so that the memory can then be moved in rather than copied.
  changes_.publish(event, time);
  std::visit([this](auto& alternative) { change(alternative); }, event);
}

// In a replay, these two may name a memory that has since been redacted.

void Records::change(const Retired& event) {
  const auto found = contents_.memories.find(event.id);
  if (found == contents_.memories.end()) return;
  unfile(found->second);
  found->second.own_details().retired = event.retirement;
  file(found->second);
}

void Records::change(const Merged& event) {
  const auto found = contents_.memories.find(event.id);
  if (found == contents_.memories.end()) return;
  unfile(found->second);
  found->second.importance = event.importance;
  found->second.tags = event.tags;
  file(found->second);
}

void Records::change(const RulesChanged& event) {
  const bool same_keys = event.rules.caps == rules().caps &&
                         event.rules.expire_after_days == rules().expire_after_days &&
                         event.rules.consolidate_after == rules().consolidate_after;
  contents_.rules = event.rules;
  if (same_keys) return;
  catalogue_ = {};
  for (const auto& [id, memory] : contents_.memories) catalogue_.add(memory, rules());
}

void Records::put(Memory&& memory, std::optional<Key> key) {
  const MemoryId id = memory.id;
  if (id < contents_.next_id) remove(id);
  enter(contents_.memories.emplace_hint(contents_.memories.end(), id, std::move(memory))->second,
        key);
}

void Records::remove(MemoryId id) {
  const Memory* memory = find(id);
  if (memory == nullptr) return;
  index_.remove(*memory);
  unfile(*memory);
  if (id.number < by_id_.size()) by_id_[id.number] = nullptr;
  contents_.memories.erase(id);
  ++erasures_;
}

void Records::reserve(MemoryId id) {
  contents_.next_id = std::max(contents_.next_id, MemoryId{id.number + 1});
}

void Records::enter(const Memory& memory, std::optional<Key> key) {
  reserve(memory.id);
  if (const std::size_t number = memory.id.number; number < 5 * limits::items) {
    while (by_id_.size() <= number) by_id_.push_back(nullptr);
    by_id_[number] = &memory;
  }
  index_.add(memory);
  file(memory, key);
}

std::size_t& Records::size_of(const Scope& scope) {
  if (last_scope_ == nullptr || last_scope_->first != scope) {
    last_scope_ = &*scope_sizes_.try_emplace(scope).first;
  }
  return last_scope_->second;
}

void Records::file(const Memory& memory, std::optional<Key> key) {
  catalogue_.add(memory, rules());
  if (!memory.retired()) texts_.add(memory.id, key ? *key : text_key(memory));
  if (!memory.retired()) ++size_of(memory.scope);
  if (memory.details().expires) ++expiring_;
  if (!memory.trusted()) ++untrusted_;
  if (memory.kind == MemoryKind::fact) ++facts_;
}

void Records::unfile(const Memory& memory) {
  catalogue_.remove(memory, rules());
  if (!memory.retired()) texts_.remove(memory.id, text_key(memory));
  if (!memory.retired() && --size_of(memory.scope) == 0) {
    last_scope_ = nullptr;
    scope_sizes_.erase(memory.scope);
  }
  if (memory.details().expires) --expiring_;
  if (!memory.trusted()) --untrusted_;
  if (memory.kind == MemoryKind::fact) --facts_;
}

}  // namespace memory_lab
