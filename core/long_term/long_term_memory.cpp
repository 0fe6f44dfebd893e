#include "core/long_term/long_term_memory.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/base/limits.hpp"
#include "core/long_term/curation/caps.hpp"
#include "core/long_term/curation/consolidation.hpp"
#include "core/long_term/curation/duplicates.hpp"
#include "core/long_term/curation/editing.hpp"
#include "core/long_term/curation/forgetting.hpp"
#include "core/long_term/curation/pass.hpp"
#include "core/long_term/curation/superseding.hpp"
#include "core/long_term/store/memory_json.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t longest_log = 200;

void check_each(const std::list<Memory>& memories) {
  std::size_t index = 0;
  for (const Memory& memory : memories) {
    try {
      check_memory(memory);
    } catch (const Error& error) {
      throw error_in_batch(error, index);
    }
    ++index;
  }
}

/// One write adds at most two memories: its own, and a fact that consolidation makes from it.
bool may_overflow(const StoreContents& contents, std::size_t writes) {
  return contents.memories.size() + 2 * writes > limits::items ||
         contents.next_id.number + 2 * writes > limits::count;
}

}  // namespace

Error error_in_batch(const Error& error, std::size_t index) {
  if (error.field().empty()) return error;
  const std::string item = "memories[" + std::to_string(index) + "].";
  return {error.code(), item + error.what(), item + error.field()};
}

Memory LongTermMemory::copy_of(const Memory& memory, const Instant& time) const {
  Memory copy = memory;
  const auto retirement = rules().retirement(memory, rules().clock(time));
  if (retirement && !memory.retired()) copy.own_details().retired = retirement;
  return copy;
}

std::vector<Memory> LongTermMemory::list(const Filter& filter, const Instant& time) const {
  std::vector<Memory> memories;
  for (const Memory* memory : select(filter, time)) memories.push_back(copy_of(*memory, time));
  return memories;
}

std::span<const Decision> LongTermMemory::log() const {
  return std::span(log_).last(std::min(log_.size(), longest_log));
}

Decisions LongTermMemory::write(Memory&& memory, const Instant& time) {
  check_memory(memory);
  return curate(std::move(memory), time);
}

Decisions LongTermMemory::curate(Memory&& memory, const Instant& time) {
  CurationPass pass(*this, time);
  if (!merge_duplicate(pass, memory)) {
    const Memory& stored = pass.add(std::move(memory));
    if (stored.kind == MemoryKind::fact || stored.kind == MemoryKind::procedure) {
      resolve_conflicts(pass, stored);
    }
    consolidate(pass, stored);
    enforce_cap(pass, stored);
  }
  add_to_log(pass.decisions);
  return std::move(pass.decisions);
}

MemoryId LongTermMemory::remember(Memory memory, const Instant& time) {
  return write(std::move(memory), time).front().id;
}

std::vector<MemoryId> LongTermMemory::remember_all(std::list<Memory> memories,
                                                   const Instant& time) {
  check_each(memories);
  if (may_overflow(contents(), memories.size())) {
    // Duplicates take no room, so only a trial on a copy can tell whether the rest will fit.
    LongTermMemory copy(contents());
    for (const Memory& memory : memories) copy.remember(memory, time);
  }
  std::vector<MemoryId> ids;
  ids.reserve(memories.size());
  make_room(memories.size());
  for (; !memories.empty(); memories.pop_front()) {
    ids.push_back(curate(std::move(memories.front()), time).front().id);
  }
  return ids;
}

void LongTermMemory::edit(Memory memory, const Instant& time) {
  const Memory* old = find(memory.id);
  if (old == nullptr) {
    throw Error(ErrorCode::not_found, "There is no memory with that id.", "id");
  }
  check_memory(memory);
  // An edit redacts the journal, which must not happen if the memory would be saved as it was.
  if (to_json(memory) == to_json(*old)) return;
  CurationPass pass(*this, time);
  curate_edit(pass, std::move(memory));
  add_to_log(pass.decisions);
}

Decision LongTermMemory::supersede(MemoryId id, MemoryId by, const Instant& time) {
  CurationPass pass(*this, time);
  pass.retire(id, {.time = std::max(find(id)->time, find(by)->time), .by = by});
  add_to_log(pass.decisions);
  return pass.decisions.front();
}

std::set<MemoryId> LongTermMemory::would_forget(std::span<const MemoryId> ids,
                                                const Instant& time) const {
  std::vector<const Memory*> memories;
  for (const MemoryId id : ids) {
    if (const Memory* memory = find(id)) memories.push_back(memory);
  }
  return with_copies(*this, memories, time);
}

std::size_t LongTermMemory::forget(std::span<const MemoryId> ids, const Instant& time) {
  return erase(would_forget(ids, time), time);
}

std::size_t LongTermMemory::forget(const Filter& filter, const Instant& time) {
  Filter conditions = filter;
  if (filter.status == Status::all) conditions.status = Status::live;
  if (!conditions.names_scope() && !conditions.looks_past_scope()) {
    throw invalid_field("filter", "must name what to forget, such as a userId or a source");
  }
  return erase(with_copies(*this, select(filter, time), time), time);
}

std::size_t LongTermMemory::erase(const std::set<MemoryId>& ids, const Instant& time) {
  for (const MemoryId id : ids) apply(Forgotten{id}, time);
  return ids.size();
}

void LongTermMemory::configure(const StoreRules& rules, const Instant& time) {
  if (rules == this->rules()) return;
  apply(RulesChanged{rules}, time);
  CurationPass pass(*this, time);
  for (const auto& [id, memory] : contents().memories) enforce_cap(pass, memory);
  add_to_log(pass.decisions);
}

void LongTermMemory::add_to_log(const Decisions& decisions) {
  for (const Decision& decision : decisions) log_.push_back(decision);
  if (log_.size() > 2 * longest_log) log_.erase(log_.begin(), log_.end() - longest_log);
}

}  // namespace memory_lab
