#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/short_term/recent.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/strategies/strategy.hpp"
#include "core/short_term/summary/folding.hpp"

namespace memory_lab {
namespace {

/// The label and two short sentences.
constexpr Tokens smallest_useful_summary = 20;

/// Recent turns give way where they would leave a summary no room, but the newest never does.
Recent leaving_room(const History& history, std::size_t count, Tokens room) {
  const Tokens reserved = std::max(room / 5, smallest_useful_summary);
  const Tokens newest = recent_turns(history, 1, room).tokens;
  return recent_turns(history, count, std::max(room - reserved, newest));
}

/// The last `verbatim` messages and a summary. Key facts start `summarised` turns further back.
Window with_summary(const Fitting& fitting, std::size_t verbatim,
                    std::optional<std::size_t> summarised) {
  const History& history = fitting.memory.history();
  const Tokens room = room_under(history, fitting.settings.token_budget);
  const Recent plain = recent_turns(history, verbatim, room);
  if (plain.first > 0) {
    const auto [first, tokens, limit] = leaving_room(history, verbatim, room);
    Window window = window_from(history, first, limit);
    fold_into(window, {.sentences = fitting.memory.sentences(),
                       .written = fitting.written,
                       .to = first,
                       .room = std::min(room - tokens, largest_summary),
                       .key_facts_to = first - std::min(first, summarised.value_or(first))});
    if (window.summary) return window;
  }
  return window_from(history, plain.first, plain.limit);
}

}  // namespace

Window summarize(const Fitting& fitting) { return with_summary(fitting, 6, std::nullopt); }

Window hierarchical(const Fitting& fitting) { return with_summary(fitting, 4, 6); }

}  // namespace memory_lab
