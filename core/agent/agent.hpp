#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/agent/exchange/exchange.hpp"
#include "core/agent/journal/journal.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "core/agent/state/state.hpp"
#include "core/base/feed.hpp"
#include "core/long_term/curation/mentions.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// An exchange that an agent has begun and not yet written to memory.
struct PendingExchange {
  Exchange exchange;
  /// The journal's length when it began.
  std::size_t basis = 0;
  Instant time;
};

/// Both memories, the settings, and the journal that hears of every change to them.
class Agent {
 public:
  /// Starts a new journal from the state.
  explicit Agent(const State& state = {});
  /// Carries on an existing journal.
  explicit Agent(Replay replay);
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Journal& journal() const { return journal_; }

  void configure(const Settings& settings, const Instant& time);
  void new_session(const Instant& time);
  void note(Note note, const Instant& time);
  /// Takes changes that were worked out from the present folder.
  void change_files(std::span<const FileChange> changes, const Instant& time);

  /// Replays more lines of a journal. If one is refused, those before it stay.
  void append(std::string_view lines);

  /// Builds the prompt. Nothing changes until `commit`, so a failed call to a model costs nothing.
  [[nodiscard]] PendingExchange begin(std::string message, const Instant& time) const;
  /// Writes the message and its reply to memory.
  Trace commit(const PendingExchange& pending);

  /// A copy of the journal's first `offset` events, from which to make an independent agent.
  [[nodiscard]] Replay branch(std::size_t offset) const;

 private:
  /// Refuses an exchange that either memory has no room for.
  void check_room_for(const std::string& message, const std::string& reply) const;
  /// A reply can repeat a forgotten fact from a turn that is still in the window, or from a prompt
  /// that was built before the forgetting. Storing that reply would bring the fact back.
  [[nodiscard]] bool repeats_forgotten(const Trace& trace);
  void record(AgentEvent event, const Instant& time);

  /// What has been read of the forgotten turns of the session that began at this offset.
  struct ForgottenWords {
    std::size_t session_start = 0;
    std::size_t count = 0;
    std::set<std::size_t> turns;
    Giveaways giveaways;
  };

  State state_;
  Journal journal_;
  ForgottenWords forgotten_;
  std::vector<Subscription> subscriptions_;
};

}  // namespace memory_lab
