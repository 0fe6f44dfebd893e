#include "core/short_term/strategies/strategies.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/short_term/recent.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/strategies/importance.hpp"
#include "core/short_term/summary/summary_turns.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// This leaves room for the label and two short sentences.
constexpr Tokens smallest_useful_summary = 20;

/// Recent turns give way where they would leave a summary no room, but the newest never does.
Recent leaving_room(const History& history, std::size_t count, Tokens room) {
  const Tokens reserved = std::max(room / 5, smallest_useful_summary);
  const Tokens newest = recent_turns(history, 1, room).tokens;
  return recent_turns(history, count, std::max(room - reserved, newest));
}

/// The last `verbatim` messages and a summary. Key facts start `summarised` turns further back.
Window with_summary(const StrategyInput& input, std::size_t verbatim,
                    std::optional<std::size_t> summarised) {
  const History& history = input.memory.history();
  const Tokens room = room_under(history, input.settings.token_budget);
  const Recent plain = recent_turns(history, verbatim, room);
  if (plain.first > 0) {
    const auto [first, tokens, limit] = leaving_room(history, verbatim, room);
    Window window = window_from(history, first, limit);
    insert_summary(window, {.sentences = input.memory.sentences(),
                            .written = input.written,
                            .to = first,
                            .room = std::min(room - tokens, max_summary_tokens),
                            .key_facts_to = first - std::min(first, summarised.value_or(first))});
    if (window.summary) return window;
  }
  return window_from(history, plain.first, plain.limit);
}

Window last_messages(const History& history, std::size_t count, Tokens budget) {
  const Recent recent = recent_turns(history, count, room_under(history, budget));
  return window_from(history, recent.first, recent.limit);
}

}  // namespace

Window apply_strategy(const StrategyInput& input) {
  const History& history = input.memory.history();
  const Tokens budget = input.settings.token_budget;
  switch (input.settings.strategy) {
    case Strategy::drop_oldest:
      return input.memory.window(budget);
    case Strategy::sliding:
      return last_messages(history, input.settings.max_messages, budget);
    case Strategy::summarize:
      return with_summary(input, 6, std::nullopt);
    case Strategy::importance:
      return most_important_turns(history, input.memory.cues(), budget);
    case Strategy::hierarchical:
      return with_summary(input, 4, 6);
  }
  throw invalid_field("strategy", "is not in the list of strategies");
}

}  // namespace memory_lab
