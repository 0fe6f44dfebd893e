#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "core/agent/journal/events.hpp"
#include "core/agent/state/state.hpp"

namespace memory_lab {

/// A starting state and every change since. An offset is a number of events.
class Journal {
 public:
  explicit Journal(Snapshot start) : start_(std::move(start)) {}

  /// An event that forgets or edits a memory also redacts its old text, leaving offsets as they
  /// are.
  void record(Event event);

  [[nodiscard]] const Snapshot& start() const { return start_; }
  [[nodiscard]] std::span<const Event> events() const { return events_; }
  [[nodiscard]] std::size_t size() const { return events_.size(); }
  /// Rises each time something already recorded is redacted.
  [[nodiscard]] std::size_t revision() const { return revision_; }
  /// The offset at which the present conversation began.
  [[nodiscard]] std::size_t session_start() const { return session_start_; }

  [[nodiscard]] std::vector<Note> notes() const;
  /// The exchange that wrote a turn of the present conversation, or null.
  [[nodiscard]] const Exchanged* exchange_of(std::size_t turn) const;

  /// The turns of the present conversation whose exchange stored a memory that is now forgotten.
  /// They are in the order of forgetting, so the list only grows until the next session.
  [[nodiscard]] std::span<const std::size_t> forgotten_turns() const { return forgotten_turns_; }

  /// When that exchange began.
  [[nodiscard]] const Instant& time_of(const Exchanged& exchange) const {
    return events_[exchanges_.at(exchange.reply_turn)].time;
  }

  /// The state after the first `offset` events, with memories of its own.
  [[nodiscard]] State state_at(std::size_t offset) const;
  /// A copy of the first `offset` events.
  [[nodiscard]] Journal prefix(std::size_t offset) const;

  /// Refuses an offset past the end.
  void check_offset(std::size_t offset) const;

 private:
  void redact(MemoryId id);

  Snapshot start_;
  std::vector<Event> events_;
  std::size_t revision_ = 0;
  std::size_t session_start_ = 0;
  /// Places in `events_`, by the turn that an exchange wrote and by the memory that an event holds.
  std::map<std::size_t, std::size_t> exchanges_;
  std::multimap<MemoryId, std::size_t> mentions_;
  /// The turns of the present conversation, by the memories that their exchange stored.
  std::multimap<MemoryId, std::size_t> source_turns_;
  std::vector<std::size_t> forgotten_turns_;
};

}  // namespace memory_lab
