#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/feed.hpp"
#include "core/base/text/instant.hpp"
#include "core/long_term/index/recall_index.hpp"
#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/catalogue.hpp"
#include "core/long_term/store/contents.hpp"
#include "core/long_term/store/events.hpp"
#include "core/long_term/store/filter.hpp"
#include "core/long_term/store/text_table.hpp"

namespace memory_lab {

/// A store's memories, with the indexes that find them kept in step. It obeys events and decides
/// nothing. Every `time` is the host's.
class Records {
 public:
  explicit Records(StoreContents contents = {});
  Records(const Records&) = delete;
  Records& operator=(const Records&) = delete;

  [[nodiscard]] const StoreContents& contents() const { return contents_; }
  [[nodiscard]] const StoreRules& rules() const { return contents_.rules; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const TextTable& texts() const { return texts_; }
  [[nodiscard]] const RecallIndex& index() const { return index_; }
  [[nodiscard]] RecallIndex& index() { return index_; }

  /// Null if there is no such memory.
  [[nodiscard]] const Memory* find(MemoryId id) const;
  /// The memories that the catalogue has under a key.
  [[nodiscard]] std::vector<const Memory*> filed_under(Key key) const;
  /// In the order in which they were stored.
  [[nodiscard]] std::vector<const Memory*> select(const Filter& filter, const Instant& time) const;
  [[nodiscard]] std::size_t count(const Filter& filter = {}, const Instant& time = {}) const;

  [[nodiscard]] bool holds_untrusted() const { return untrusted_ > 0; }
  [[nodiscard]] bool holds_facts() const { return facts_ > 0; }
  [[nodiscard]] bool is_full() const;
  /// Rises whenever a text is forgotten or edited away.
  [[nodiscard]] std::size_t erasures() const { return erasures_; }

  /// The one way in which the store changes, whether now or in a replay.
  void apply(StoreEvent event, const Instant& time);
  [[nodiscard]] Feed<StoreEvent>& changes() { return changes_; }

 private:
  void change(Remembered& event) { put(std::move(event.memory), event.key); }
  void change(Edited& event) { put(std::move(event.memory)); }
  void change(const Forgotten& event) { remove(event.id); }
  void change(const Redacted& event) { reserve(event.id); }
  void change(const Retired& event);
  void change(const Merged& event);
  void change(const RulesChanged& event);

  void put(Memory&& memory, std::optional<Key> key = {});
  void remove(MemoryId id);
  void reserve(MemoryId id);
  void enter(const Memory& memory, std::optional<Key> key = {});
  void file(const Memory& memory, std::optional<Key> key = {});
  void unfile(const Memory& memory);
  std::size_t& size_of(const Scope& scope);

  StoreContents contents_;
  RecallIndex index_;
  Catalogue catalogue_;
  TextTable texts_;
  /// A short cut for `find`, by the id's number. It stops short of very large ids.
  std::vector<const Memory*> by_id_;
  /// Of the memories that are not retired.
  std::map<Scope, std::size_t> scope_sizes_;
  /// Writes come in runs to one scope, so its entry is kept at hand.
  std::pair<const Scope, std::size_t>* last_scope_ = nullptr;
  std::size_t expiring_ = 0;
  std::size_t untrusted_ = 0;
  std::size_t facts_ = 0;
  std::size_t erasures_ = 0;
  Feed<StoreEvent> changes_;
};

}  // namespace memory_lab
