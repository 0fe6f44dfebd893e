#include "core/long_term/store/curation_index.hpp"

#include <bit>
#include <cstddef>
#include <string>

#include "core/base/text/pieces.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/superseding.hpp"
#include "core/long_term/facts/habits.hpp"
#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

using Entry = OrderedIndex::Entry;

// These two keys are ordered by the id of the memory that their entries point to.
constexpr Key source_key = 1;
constexpr Key successor_key = 2;

std::int64_t order_of(MemoryId id) { return static_cast<std::int64_t>(id.number); }

Key outcome_key(std::string_view term) { return owner_key({}, "outcome", term); }

Key habit_key(const Memory& memory) {
  const std::string_view purpose = memory.kind == MemoryKind::episode ? "habit" : "known habit";
  const std::string_view trust = memory.trusted() ? "\n" : "\t";
  return owner_key(memory.scope, purpose,
                   joined({speaker_of(memory), trust, habit_in(memory.text)}));
}

std::int64_t expiry_of(const Memory& memory, const StoreRules& rules) {
  constexpr std::int64_t day = 86'400'000;
  if (const auto& expires = memory.details().expires) return expires->milliseconds();
  const auto days = static_cast<std::int64_t>(rules.expire_after_days.of(memory.kind));
  return days == 0 ? OrderedIndex::highest : memory.time.milliseconds() + (days * day);
}

// A retired fact held for an interval of time, and a late fact needs the intervals that contain its
// own time. An interval is listed under the smallest aligned block of 2^level milliseconds that
// contains it, so a search looks at one block on each level.

/// There are enough levels for every year that has four digits.
constexpr int levels = 50;

std::uint64_t unsigned_time(const Instant& time) {
  return static_cast<std::uint64_t>(time.milliseconds() + (std::int64_t{1} << (levels - 2)));
}

std::int64_t block_at(std::uint64_t time, int level) {
  return (static_cast<std::int64_t>(time >> level) * (levels + 1)) + level;
}

std::int64_t block_around(const Instant& start, const Instant& end) {
  const std::uint64_t first = unsigned_time(start);
  return block_at(first, static_cast<int>(std::bit_width(first ^ (unsigned_time(end) - 1))));
}

bool can_overrule(const Assertion& said) { return overrules(said, Statement{}); }

bool can_be_overruled(const Assertion& said) {
  return overrules({.confidence = Confidence::sure, .reach = Reach::whole_slot}, said);
}

/// Two assertions can replace each other if they have the same value, or if one overrules the
/// other. So a list has one key for the value, and one for the slot if `takes_part_in_overruling`.
std::vector<Key> rival_keys(std::string_view list, const Memory& memory, const Assertion& said,
                            bool takes_part_in_overruling) {
  const std::string slot = joined({speaker_of(memory), "\n", said.slot});
  std::vector keys{owner_key(memory.scope, list, joined({slot, "\n", said.comparable_value}))};
  if (takes_part_in_overruling) keys.push_back(owner_key(memory.scope, list, slot));
  return keys;
}

constexpr std::string_view present_losers = "present losers";
constexpr std::string_view present_winners = "present winners";
constexpr std::string_view past_losers = "past losers";
constexpr std::string_view past_winners = "past winners";

std::vector<Entry> entries_of(const Memory& memory, const StoreRules& rules) {
  std::vector<Entry> entries;
  const auto list = [&](Key key, std::int64_t order) {
    entries.push_back({.key = key, .order = order, .id = memory.id});
  };
  const auto list_all = [&](const std::vector<Key>& keys, std::int64_t order) {
    for (const Key key : keys) list(key, order);
  };
  const Details& details = memory.details();
  const auto& retired = details.retired;

  for (const MemoryId source : details.derived_from) list(source_key, order_of(source));
  if (retired && retired->by) list(successor_key, order_of(*retired->by));
  if (!details.outcome.empty()) {
    for (const std::string& word : search_words(details.outcome)) {
      list(outcome_key(term_of(word)), 0);
    }
  }
  for (const Assertion& said : assertions_of(memory)) {
    list(value_key(memory.scope, said), 0);
    list_all(rival_keys(retired ? past_winners : present_winners, memory, said, can_overrule(said)),
             memory.time.milliseconds());
    if ((retired && retired->time <= memory.time) || !is_replaceable(said, memory)) continue;
    list_all(
        rival_keys(retired ? past_losers : present_losers, memory, said, can_be_overruled(said)),
        retired ? block_around(memory.time, retired->time) : 0);
  }
  if (retired) return entries;

  const std::int64_t expiry = expiry_of(memory, rules);
  if (expiry != OrderedIndex::highest) list(text_key(memory), expiry);
  const bool has_habit =
      memory.kind == MemoryKind::episode || memory.source == consolidation_source;
  if (rules.consolidate_after > 0 && has_habit) list(habit_key(memory), expiry);
  return entries;
}

}  // namespace

OrderedIndex::Entries OrderedIndex::range(Key key, std::int64_t first, std::int64_t last) const {
  if (first > last) return {entries_.end(), entries_.end()};
  return {entries_.lower_bound({.key = key, .order = first}),
          entries_.lower_bound({.key = key, .order = last, .id = {SIZE_MAX}})};
}

void OrderedIndex::collect(std::set<MemoryId>& ids, Key key, std::int64_t first,
                           std::int64_t last) const {
  for (const Entry& entry : range(key, first, last)) ids.insert(entry.id);
}

Key owner_key(const Scope& owner, std::string_view purpose, std::string_view name) {
  return slot_key(owner, joined({purpose, "\n", name}), Status::all);
}

Key value_key(const Scope& owner, const Assertion& assertion) {
  return owner_key(owner, assertion.slot, assertion.comparable_value);
}

bool is_replaceable(const Assertion& said, const Memory& memory) {
  return said.is_believed() || holds_correction(terms_in(memory.text, memory.text));
}

void CurationIndex::add(const Memory& memory, const StoreRules& rules) {
  for (const Entry& entry : entries_of(memory, rules)) index_.insert(entry);
}

void CurationIndex::remove(const Memory& memory, const StoreRules& rules) {
  for (const Entry& entry : entries_of(memory, rules)) index_.erase(entry);
}

CurationIndex::Ids CurationIndex::find(Key key, std::int64_t first, std::int64_t last) const {
  Ids ids;
  index_.collect(ids, key, first, last);
  return ids;
}

CurationIndex::Ids CurationIndex::derived_from(MemoryId source) const {
  return find(source_key, order_of(source), order_of(source));
}

CurationIndex::Ids CurationIndex::superseded_by(MemoryId successor) const {
  return find(successor_key, order_of(successor), order_of(successor));
}

CurationIndex::Ids CurationIndex::with_outcome(std::string_view term) const {
  return find(outcome_key(term), 0, 0);
}

CurationIndex::Ids CurationIndex::stating(const Scope& owner, const Assertion& assertion) const {
  return find(value_key(owner, assertion), 0, 0);
}

CurationIndex::Ids CurationIndex::present_rivals(const Memory& memory,
                                                 const Assertion& said) const {
  Ids ids;
  for (const Key key : rival_keys(present_losers, memory, said, can_overrule(said))) {
    index_.collect(ids, key);
  }
  for (const Key key : rival_keys(present_winners, memory, said, can_be_overruled(said))) {
    index_.collect(ids, key);
  }
  return ids;
}

CurationIndex::Ids CurationIndex::earlier_rivals(const Memory& memory,
                                                 const Assertion& said) const {
  Ids ids;
  for (const Key key : rival_keys(past_losers, memory, said, can_overrule(said))) {
    for (int level = 0; level <= levels; ++level) {
      const std::int64_t block = block_at(unsigned_time(memory.time), level);
      index_.collect(ids, key, block, block);
    }
  }
  return ids;
}

std::vector<OrderedIndex::Entries> CurationIndex::later_rivals(const Memory& memory,
                                                               const Assertion& said,
                                                               const Instant& until) const {
  std::vector<OrderedIndex::Entries> lists;
  for (const Key key : rival_keys(past_winners, memory, said, can_be_overruled(said))) {
    lists.push_back(index_.range(key, memory.time.milliseconds() + 1, until.milliseconds()));
  }
  return lists;
}

CurationIndex::Ids CurationIndex::expiring_copies(const Memory& memory, const Instant& now) const {
  const auto& expires = memory.details().expires;
  if (!expires) return find(text_key(memory), now.milliseconds() + 1, OrderedIndex::highest);
  if (*expires <= now) return {};
  return find(text_key(memory), expires->milliseconds(), expires->milliseconds());
}

OrderedIndex::Entries CurationIndex::with_same_habit(const Memory& memory,
                                                     const Instant& now) const {
  return index_.range(habit_key(memory), now.milliseconds() + 1, OrderedIndex::highest);
}

}  // namespace memory_lab
