#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/error.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

class Agent;

/// An agent with a short-term memory (one conversation) and a long-term memory (a store). A model
/// keeps nothing between calls, so on each message the agent chooses what goes into the prompt.
///
/// Errors: a call that is refused throws `Error` and changes nothing. After `std::bad_alloc`, the
/// agent may only be destroyed or assigned to.
///
/// Effects: the library does no I/O, and has no clock and no randomness. The same calls give the
/// same results and the same bytes on every machine. `now` is the caller's time.
///
/// Thread safety: different agents may be used on different threads at the same time. Calls on one
/// agent must not overlap, even `const` calls, because those build indexes on first use.
class MemoryAgent {
 public:
  explicit MemoryAgent(const Settings& settings = {});
  /// An agent that has been moved from may only be destroyed or assigned to.
  MemoryAgent(MemoryAgent&& other) noexcept;
  MemoryAgent& operator=(MemoryAgent&& other) noexcept;
  ~MemoryAgent();

  [[nodiscard]] Settings settings() const;
  void configure(const Settings& settings, const Instant& now);

  /// Recalls memories, chooses the window, asks the model, and then writes to both memories. The
  /// model may be called more than once, for a summary or for the memory tool. It must not call
  /// this agent. If it throws, the exception passes through and nothing is written.
  Trace chat(std::string message, const Model& model, const Instant& now);
  /// The same exchange, answered by the offline mock model.
  Trace chat(std::string message, const Instant& now);

  /// Every turn of the conversation, oldest first, including those that no longer fit the window.
  /// The span is valid until the next call that is not `const`.
  [[nodiscard]] std::span<const Turn> turns() const;
  /// The turns that the strategy now chooses. They take strictly fewer tokens than the budget.
  [[nodiscard]] Window window() const;
  /// Adds turns without asking a model. It adds all of them or none.
  void add_turns(std::vector<Message> turns, const Instant& now);
  /// Empties the conversation, and keeps the store.
  void new_session(const Instant& now);

  /// Stores the memory with its own time and scope, and returns its id. If the store already says
  /// the same, the id is that older memory's. A fact retires the facts that it contradicts.
  MemoryId remember(Memory memory, const Instant& now);
  /// The memories that best match the query, among those that the agent's user may see.
  [[nodiscard]] Recall recall(std::string_view query, const Instant& now) const;
  /// Copies of the memories that pass the filter, in the order in which they were stored.
  [[nodiscard]] std::vector<Memory> memories(const Filter& filter, const Instant& now) const;
  /// Replaces the memory that has this one's id. The code is `not_found` if there is none.
  void edit(Memory memory, const Instant& now);
  /// Removes the memory and those that repeat it, from the journal too. Returns how many went.
  /// Turns of the conversation stay as they are.
  std::size_t forget(MemoryId id, const Instant& now);

  [[nodiscard]] StoreRules store_rules() const;
  /// A lower cap takes effect at once, by retiring memories.
  void configure_store(const StoreRules& rules, const Instant& now);

  /// Both memories and the settings as JSON, which the web page also opens.
  [[nodiscard]] std::string save_checkpoint() const;
  /// An agent that builds the same next prompt as the one that saved the text. An error names the
  /// field, or the line and column, at fault.
  [[nodiscard]] static MemoryAgent load_checkpoint(std::string_view text);

  /// The starting state and every change since, as JSON Lines.
  [[nodiscard]] std::string save_journal() const;
  /// An agent that carries on the journal. No model is called.
  [[nodiscard]] static MemoryAgent load_journal(std::string_view text);

 private:
  explicit MemoryAgent(std::unique_ptr<Agent> agent);

  std::unique_ptr<Agent> agent_;
};

}  // namespace memory_lab
