#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "core/base/feed.hpp"
#include "core/long_term/index/recall_index.hpp"
#include "core/long_term/store/contents.hpp"
#include "core/long_term/store/curation_index.hpp"
#include "core/long_term/store/events.hpp"
#include "core/long_term/store/secondary_index.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Holds a store's memories and keeps their indexes up to date. It applies events and makes no
/// decisions; curation makes those. Every `time` argument is the host's time, not the store's.
class Records {
 public:
  explicit Records(StoreContents contents = {});
  Records(const Records&) = delete;
  Records& operator=(const Records&) = delete;

  [[nodiscard]] const StoreContents& contents() const { return contents_; }
  [[nodiscard]] const StoreRules& rules() const { return contents_.rules; }
  [[nodiscard]] const SecondaryIndex& secondary_index() const { return secondary_index_; }
  [[nodiscard]] const CurationIndex& curation_index() const { return curation_index_; }
  [[nodiscard]] const RecallIndex& index() const { return index_; }
  [[nodiscard]] RecallIndex& index() { return index_; }

  /// Returns null if there is no such memory.
  [[nodiscard]] const Memory* find(MemoryId id) const;
  /// Returns the memories that the secondary index has under a key.
  [[nodiscard]] std::vector<const Memory*> find_all(Key key) const;
  /// Returns the memories that pass the filter, in the order in which they were stored.
  [[nodiscard]] std::vector<const Memory*> select(const Filter& filter, const Instant& time) const;
  [[nodiscard]] std::size_t count(const Filter& filter = {}, const Instant& time = {}) const;

  [[nodiscard]] bool holds_untrusted() const { return untrusted_ > 0; }
  [[nodiscard]] bool holds_facts() const { return facts_ > 0; }
  [[nodiscard]] bool is_full() const;
  /// Counts how often a text was forgotten or replaced by an edit.
  [[nodiscard]] std::size_t erasures() const { return erasures_; }

  /// The one way in which the store changes, whether now or in a replay.
  void apply(StoreEvent event, const Instant& time);
  [[nodiscard]] Feed<StoreEvent>& changes() { return changes_; }

 protected:
  /// Makes room for a batch of memories, so that the secondary index need not grow step by step.
  void make_room(std::size_t batch_size);

 private:
  void change(Remembered& event) { put(std::move(event.memory)); }
  void change(Edited& event) { put(std::move(event.memory)); }
  void change(const Forgotten& event) { remove(event.id); }
  void change(const Redacted& event) { reserve_id(event.id); }
  void change(const Retired& event);
  void change(const Merged& event);
  void change(const RulesChanged& event);

  void put(Memory&& memory);
  void remove(MemoryId id);
  void reserve_id(MemoryId id);
  /// Adds the memory to every index.
  void add_to_indexes(const Memory& memory);
  /// These two update the secondary index and the counts, which depend on more than the text.
  void register_keys(const Memory& memory);
  void unregister_keys(const Memory& memory);

  StoreContents contents_;
  RecallIndex index_;
  /// The memory in each row of the index. A search finds many by id, and the tree is slow at that.
  std::vector<const Memory*> memories_by_row_;
  SecondaryIndex secondary_index_;
  CurationIndex curation_index_;
  /// How many memories that are not retired each scope has. Every recall reports how many it
  /// searched, and this saves it from visiting them all.
  std::map<Scope, std::size_t> scope_sizes_;
  std::size_t expiring_ = 0;
  std::size_t untrusted_ = 0;
  std::size_t facts_ = 0;
  std::size_t erasures_ = 0;
  Feed<StoreEvent> changes_;
};

}  // namespace memory_lab
