#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/base/feed.hpp"
#include "core/short_term/conversation.hpp"
#include "core/short_term/cue_index.hpp"
#include "core/short_term/events.hpp"
#include "core/short_term/history.hpp"
#include "core/short_term/summary/sentence_index.hpp"
#include "core/short_term/summary/summary.hpp"
#include "core/short_term/window.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// One conversation. Dropped turns stay in its history, so a larger budget brings them back.
class ShortTermMemory {
 public:
  explicit ShortTermMemory(const WindowSettings& settings = {}, Conversation conversation = {});
  ShortTermMemory(const ShortTermMemory&) = delete;
  ShortTermMemory& operator=(const ShortTermMemory&) = delete;

  [[nodiscard]] const WindowSettings& settings() const { return settings_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] Conversation conversation() const;
  /// The last summary that a model wrote, if one ever did.
  [[nodiscard]] const std::optional<ModelSummary>& summary() const { return summary_; }

  /// Each index reads the turns on first use, so a strategy that needs neither pays for neither.
  [[nodiscard]] const SentenceIndex& sentences() const;
  [[nodiscard]] const CueIndex& cues() const;

  /// Lets the index that the strategy needs read up to `count` more turns, so that a host can
  /// spread the first use over time. Returns how many turns it has still to read.
  [[nodiscard]] std::size_t read_ahead(Strategy strategy, std::size_t count) const;

  /// The newest turns that together stay under the budget, oldest first.
  [[nodiscard]] Window window(Tokens budget) const;

  /// The window that the settings' strategy chooses. Refuses a budget that the system turns fill.
  [[nodiscard]] Window select(const WindowSettings& settings) const;
  /// The same, if the model's summary were `written`.
  [[nodiscard]] Window select(const WindowSettings& settings,
                              const std::optional<ModelSummary>& written) const;

  /// Refuses turns with which the conversation would be too long to save.
  void check_room_for(std::span<const Message> turns) const;
  /// Adds all of the turns, or none.
  void add(std::vector<Message> turns, const Instant& time);
  void configure(const WindowSettings& settings, const Instant& time);
  void start_session(const Instant& time);

  /// The one way in which the memory changes, whether now or in a replay.
  void apply(const WindowEvent& event, const Instant& time);
  [[nodiscard]] Feed<WindowEvent>& changes() { return changes_; }

 private:
  /// What a turn adds to the total. System turns add nothing, for they are counted first.
  [[nodiscard]] Tokens cost_of(std::size_t place) const;
  void check_addition(std::span<const Message> turns) const;

  void change(const TurnsAdded& event);
  void change(const WindowConfigured& event);
  void change(const SessionStarted& event);
  void change(const SummaryAttempt& event);

  WindowSettings settings_;
  History history_;
  std::optional<ModelSummary> summary_;
  mutable SentenceIndex sentences_;
  mutable CueIndex cues_;
  /// What the first `turns_measured_` turns take when they are saved. Loading measures none.
  mutable std::size_t saved_bytes_ = 0;
  mutable std::size_t turns_measured_ = 0;
  Feed<WindowEvent> changes_;
};

}  // namespace memory_lab
