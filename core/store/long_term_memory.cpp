#include "core/store/long_term_memory.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace memory_lab {

LongTermMemory::LongTermMemory(StoreContents contents) : contents_(std::move(contents)) {
  for (const auto& [id, memory] : contents_.memories) enter(memory);
}

const Memory* LongTermMemory::find(MemoryId id) const {
  const auto found = contents_.memories.find(id);
  return found == contents_.memories.end() ? nullptr : &found->second;
}

std::size_t LongTermMemory::count(const ScopeFilter& filter) const {
  std::size_t total = 0;
  for (const auto& [scope, size] : scope_sizes_) {
    if (filter.admits(scope)) total += size;
  }
  return total;
}

std::vector<Memory> LongTermMemory::list(const ScopeFilter& filter) const {
  std::vector<Memory> memories;
  for (const auto& [id, memory] : contents_.memories) {
    if (filter.admits(memory.scope)) memories.push_back(memory);
  }
  return memories;
}

MemoryId LongTermMemory::remember(Memory memory, const Instant& time) {
  check_memory(memory);
  if (const auto same = duplicates_.find(memory, contents_)) return *same;
  const MemoryId id = contents_.next_id;
  memory.id = id;
  apply(Remembered{std::move(memory)}, time);
  return id;
}

void LongTermMemory::edit(MemoryId id, std::string text, const Instant& time) {
  const Memory* old = find(id);
  if (old == nullptr) {
    throw Error(ErrorCode::not_found, "There is no memory with that id.", "id");
  }
  if (text == old->text) return;
  Memory memory = *old;
  memory.text = std::move(text);
  check_memory(memory);
  apply(Edited{std::move(memory)}, time);
}

bool LongTermMemory::forget(MemoryId id, const Instant& time) {
  if (find(id) == nullptr) return false;
  apply(Forgotten{id}, time);
  return true;
}

void LongTermMemory::apply(const StoreEvent& event, const Instant& time) {
  std::visit([this](const auto& alternative) { change(alternative); }, event);
  changes_.publish(event, time);
}

void LongTermMemory::put(const Memory& memory) {
  const bool full = contents_.memories.size() >= limits::items && find(memory.id) == nullptr;
  if (full || memory.id.number >= limits::count) {
    throw Error(ErrorCode::too_large, "The store is full: it holds at most 200,000 memories.");
  }
  remove(memory.id);
  contents_.memories.emplace(memory.id, memory);
  enter(memory);
}

void LongTermMemory::remove(MemoryId id) {
  const Memory* memory = find(id);
  if (memory == nullptr) return;
  index_.remove(*memory);
  duplicates_.remove(*memory);
  if (--scope_sizes_[memory->scope] == 0) scope_sizes_.erase(memory->scope);
  contents_.memories.erase(id);
}

void LongTermMemory::reserve(MemoryId id) {
  contents_.next_id = std::max(contents_.next_id, MemoryId{id.number + 1});
}

void LongTermMemory::enter(const Memory& memory) {
  reserve(memory.id);
  index_.add(memory);
  duplicates_.add(memory);
  ++scope_sizes_[memory.scope];
}

}  // namespace memory_lab
