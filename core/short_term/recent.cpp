#include "core/short_term/recent.hpp"

namespace memory_lab {

Tokens room_under(const History& history, Tokens budget) {
  return budget - 1 - history.system_tokens();
}

Recent recent_turns(const History& history, std::size_t count, Tokens room) {
  Recent recent{.first = history.size()};
  for (; recent.first > 0; --recent.first) {
    const Turn& turn = history[recent.first - 1];
    if (turn.message.role == Role::system) continue;
    if (count == 0) recent.limit = Reason::too_many;
    if (count == 0 || recent.tokens + turn.tokens > room) break;
    recent.tokens += turn.tokens;
    --count;
  }
  return recent;
}

}  // namespace memory_lab
