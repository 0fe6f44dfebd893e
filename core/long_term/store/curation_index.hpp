#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <ranges>
#include <set>
#include <string_view>
#include <vector>

#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/keys.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Lists memories under keys. Under one key they are ordered by a number, and then by id.
class OrderedIndex {
 public:
  struct Entry {
    Key key = 0;
    std::int64_t order = 0;
    MemoryId id;

    auto operator<=>(const Entry&) const = default;
  };
  using Entries = std::ranges::subrange<std::set<Entry>::const_iterator>;

  static constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
  static constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

  void insert(const Entry& entry) { entries_.insert(entry); }
  void erase(const Entry& entry) { entries_.erase(entry); }
  [[nodiscard]] bool contains(const Entry& entry) const { return entries_.contains(entry); }

  /// The entries under a key whose order is from `first` to `last`, with both ends.
  [[nodiscard]] Entries range(Key key, std::int64_t first, std::int64_t last) const;
  /// Adds the ids of those entries to `ids`.
  void collect(std::set<MemoryId>& ids, Key key, std::int64_t first = lowest,
               std::int64_t last = highest) const;

 private:
  std::set<Entry> entries_;
};

/// A key for one owner and a name. Keys that are made for different `purpose`s differ.
Key owner_key(const Scope& owner, std::string_view purpose, std::string_view name);

/// A key for the owner's assertions that have this one's slot and value.
Key value_key(const Scope& owner, const Assertion& assertion);

/// Whether a later statement can replace this assertion of the memory. An unsure sentence, such as
/// "as a child I moved to Turin", may be true beside a new value. Only one that records an unplaced
/// correction is settled by it.
bool is_replaceable(const Assertion& said, const Memory& memory);

/// Finds the few memories that a write or a deletion concerns, however long the store's history is.
/// Keys are hashes and may collide, so the caller must check the memories that it gets.
class CurationIndex {
 public:
  using Ids = std::set<MemoryId>;

  void add(const Memory& memory, const StoreRules& rules);
  /// The memory and the rules must be as they were when the memory was added.
  void remove(const Memory& memory, const StoreRules& rules);

  [[nodiscard]] Ids derived_from(MemoryId source) const;
  [[nodiscard]] Ids superseded_by(MemoryId successor) const;
  /// The memories, of any owner, whose outcome has this term.
  [[nodiscard]] Ids with_outcome(std::string_view term) const;
  /// The owner's facts, live or not, that have the assertion's slot and value.
  [[nodiscard]] Ids stating(const Scope& owner, const Assertion& assertion) const;

  // In the next three, `said` is an assertion of `memory`, and the results have its owner and
  // speaker.

  /// The memories that are not retired, and that `said` may replace or be replaced by.
  [[nodiscard]] Ids present_rivals(const Memory& memory, const Assertion& said) const;
  /// The retired memories that `said` may replace, and that held at the memory's time.
  [[nodiscard]] Ids earlier_rivals(const Memory& memory, const Assertion& said) const;
  /// Lists of the retired memories that may replace `said`, from after the memory's time up to
  /// `until`. Each list is in the order of time.
  [[nodiscard]] std::vector<OrderedIndex::Entries> later_rivals(const Memory& memory,
                                                                const Assertion& said,
                                                                const Instant& until) const;

  // The rest find only memories that are live at the store's time `now`.

  /// The memories that have this one's text, among those that expire. If it has its own time of
  /// expiry, they expire then too.
  [[nodiscard]] Ids expiring_copies(const Memory& memory, const Instant& now) const;
  /// For an episode, the episodes of its habit. For a fact, the consolidated facts of its habit.
  [[nodiscard]] OrderedIndex::Entries with_same_habit(const Memory& memory,
                                                      const Instant& now) const;

 private:
  [[nodiscard]] Ids find(Key key, std::int64_t first, std::int64_t last) const;

  OrderedIndex index_;
};

/// The source of a fact that was made from repeated episodes.
inline constexpr std::string_view consolidation_source = "consolidation";

}  // namespace memory_lab
