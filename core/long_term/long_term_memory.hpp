#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// What outlives a conversation: records, and the curation that every write goes through.
class LongTermMemory : public Records {
 public:
  using Records::Records;

  /// Copies of the memories, in the order in which they were stored. An expired one says so.
  [[nodiscard]] std::vector<Memory> list(const Filter& filter = {}, const Instant& time = {}) const;
  /// The newest decisions since the store was made or loaded, oldest first.
  [[nodiscard]] std::span<const Decision> log() const;

  /// Stores the memory under a new id, unless the store already says the same. The first decision
  /// names the memory that now says it.
  Decisions write(Memory&& memory, const Instant& time);
  MemoryId remember(Memory memory, const Instant& time);
  /// Remembers each in turn and returns their ids. If a memory is invalid, or if the store would
  /// overflow, it throws and nothing changes. The error's field is such as "memories[3].text".
  std::vector<MemoryId> remember_all(std::vector<Memory> memories, const Instant& time);
  /// Replaces the memory that has this one's id. An edited fact supersedes any that disagrees.
  /// An edit that changes nothing is not recorded.
  void edit(Memory memory, const Instant& time);

  /// Removes the memory and all that repeat it, and returns how many went.
  std::size_t forget(MemoryId id, const Instant& time);
  /// Refuses a filter with no condition, which would forget everybody's memories.
  std::size_t forget(const Filter& filter, const Instant& time);

  void configure(const StoreRules& rules, const Instant& time);

 private:
  void add_to_log(const Decisions& decisions);

  Decisions log_;
};

}  // namespace memory_lab
