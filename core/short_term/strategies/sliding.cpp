#include "core/short_term/recent.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/strategies/strategy.hpp"

namespace memory_lab {

Window sliding(const Fitting& fitting) {
  const History& history = fitting.memory.history();
  const Tokens room = room_under(history, fitting.settings.token_budget);
  const Recent recent = recent_turns(history, fitting.settings.max_messages, room);
  return window_from(history, recent.first, recent.limit);
}

}  // namespace memory_lab
