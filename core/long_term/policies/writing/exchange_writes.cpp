#include "core/long_term/policies/writing/exchange_writes.hpp"

#include <array>

namespace memory_lab {

ExchangeWrites plan_writes(const StoreSettings& settings, const std::string& message) {
  return {{.held = held_back(message, settings.write)}, settings};
}

Origin origin_of(const StoreSettings& settings, const Records& store, std::size_t turn,
                 const Instant& time) {
  return {.scope = {.user_id = settings.user_id, .agent_id = settings.agent_id},
          .time = store.rules().clock(time),
          .turn = turn};
}

Decisions write_exchange(LongTermMemory& store, const StoreSettings& settings,
                         const std::string& message, const std::string& reply, std::size_t turn,
                         const Instant& time) {
  if (settings.write == WritePolicy::manual) return {};
  const std::array turns{Message{.role = Role::user, .content = message},
                         Message{.role = Role::assistant, .content = reply}};
  return write_messages(store, turns, settings.write, origin_of(settings, store, turn, time), time)
      .decisions;
}

}  // namespace memory_lab
