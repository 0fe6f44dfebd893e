#pragma once

#include <cstddef>
#include <list>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/store/records.hpp"
#include "memory_lab/error.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// What outlives a conversation: records, and the curation that every write goes through.
class LongTermMemory : public Records {
 public:
  using Records::Records;
  LongTermMemory(StoreContents contents, Decisions log)
      : Records(std::move(contents)), log_(std::move(log)) {}

  /// A copy of a stored memory, which says so if it has expired.
  [[nodiscard]] Memory copy_of(const Memory& memory, const Instant& time) const;
  /// Such copies of the memories, in the order in which they were stored.
  [[nodiscard]] std::vector<Memory> list(const Filter& filter = {}, const Instant& time = {}) const;
  /// The newest decisions since the store was made or loaded, oldest first.
  [[nodiscard]] std::span<const Decision> log() const;

  /// Stores the memory under a new id, unless the store already says the same. The first decision
  /// names the memory that now says it.
  Decisions write(Memory&& memory, const Instant& time);
  MemoryId remember(Memory memory, const Instant& time);
  /// Remembers each in turn and returns their ids. If a memory is invalid, or if the store would
  /// overflow, it throws and nothing changes. The error's field is such as "memories[3].text".
  /// It takes a list, so that the store can reuse the room of each memory that it has taken.
  std::vector<MemoryId> remember_all(std::list<Memory> memories, const Instant& time);
  /// Replaces the memory that has this one's id. It is curated like a write, except that it keeps
  /// its id and counts as the newest word. An edit that changes nothing is not recorded.
  void edit(Memory memory, const Instant& time);

  /// Retires a live memory because another one corrects it.
  Decision supersede(MemoryId id, MemoryId by, const Instant& time);

  /// The ids of all that `forget` would remove.
  [[nodiscard]] std::set<MemoryId> would_forget(std::span<const MemoryId> ids,
                                                const Instant& time) const;
  /// Removes the memories and all that repeat them, and returns how many went.
  std::size_t forget(std::span<const MemoryId> ids, const Instant& time);
  std::size_t forget(MemoryId id, const Instant& time) { return forget(std::span(&id, 1), time); }
  /// Refuses a filter with no condition, which would forget everybody's memories.
  std::size_t forget(const Filter& filter, const Instant& time);

  void configure(const StoreRules& rules, const Instant& time);

 private:
  /// Writes a memory that has been checked.
  Decisions curate(Memory&& memory, const Instant& time);
  std::size_t erase(const std::set<MemoryId>& ids, const Instant& time);
  void add_to_log(const Decisions& decisions);

  Decisions log_;
};

/// Places an error about one memory within the list that `remember_all` was given.
Error error_in_batch(const Error& error, std::size_t index);

}  // namespace memory_lab
