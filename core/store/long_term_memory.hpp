#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/feed.hpp"
#include "core/recall/recall_index.hpp"
#include "core/store/contents.hpp"
#include "core/store/duplicates.hpp"
#include "core/store/events.hpp"
#include "core/store/memory.hpp"
#include "core/store/scope.hpp"
#include "core/text/instant.hpp"

namespace memory_lab {

/// Facts that outlive a conversation, with the indexes that find them.
class LongTermMemory {
 public:
  explicit LongTermMemory(StoreContents contents = {});
  LongTermMemory(const LongTermMemory&) = delete;
  LongTermMemory& operator=(const LongTermMemory&) = delete;

  [[nodiscard]] const StoreContents& contents() const { return contents_; }
  [[nodiscard]] const RecallIndex& index() const { return index_; }
  [[nodiscard]] RecallIndex& index() { return index_; }

  /// Null if there is no such memory.
  [[nodiscard]] const Memory* find(MemoryId id) const;
  [[nodiscard]] std::size_t count(const ScopeFilter& filter = {}) const;
  /// In the order in which they were stored.
  [[nodiscard]] std::vector<Memory> list(const ScopeFilter& filter = {}) const;

  /// Stores the memory under a new id, unless its scope already holds the same text.
  MemoryId remember(Memory memory, const Instant& time);
  void edit(MemoryId id, std::string text, const Instant& time);
  /// Returns whether there was such a memory.
  bool forget(MemoryId id, const Instant& time);

  /// The one way in which the store changes, whether now or in a replay.
  void apply(const StoreEvent& event, const Instant& time);
  [[nodiscard]] Feed<StoreEvent>& changes() { return changes_; }

 private:
  void change(const Remembered& event) { put(event.memory); }
  void change(const Edited& event) { put(event.memory); }
  void change(const Forgotten& event) { remove(event.id); }
  void change(const Redacted& event) { reserve(event.id); }

  void put(const Memory& memory);
  void remove(MemoryId id);
  void reserve(MemoryId id);
  void enter(const Memory& memory);

  StoreContents contents_;
  RecallIndex index_;
  DuplicateIndex duplicates_;
  std::map<Scope, std::size_t> scope_sizes_;
  Feed<StoreEvent> changes_;
};

}  // namespace memory_lab
