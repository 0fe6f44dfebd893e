#include "core/long_term/policies/writing/exchange_writes.hpp"

#include <array>
#include <list>
#include <utility>

namespace memory_lab {

ExchangeWrites plan_writes(const StoreSettings& settings, const std::string& message,
                           std::span<const Turn> earlier) {
  if (settings.write == WritePolicy::manual) return {{}, settings};
  return {{.held = held_back(message, settings.write, last_said(earlier))}, settings};
}

Origin origin_of(const StoreSettings& settings, const Records& store, std::size_t turn,
                 const Instant& time) {
  return {.scope = {.user_id = settings.user_id, .agent_id = settings.agent_id},
          .time = store.rules().clock(time),
          .turn = turn};
}

Decisions write_exchange(LongTermMemory& store, const StoreSettings& settings,
                         const std::string& message, const std::string& reply,
                         std::span<const Turn> earlier, const Instant& time) {
  const std::array turns{Message{.role = Role::user, .content = message},
                         Message{.role = Role::assistant, .content = reply}};
  const Origin origin = origin_of(settings, store, earlier.size(), time);
  return write_messages(store, turns, settings.write, origin, time, last_said(earlier)).decisions;
}

std::vector<MemoryId> write_held(LongTermMemory& store, const ExchangeWrites& writes,
                                 std::size_t turn, const Instant& time) {
  const Origin from = origin_of(writes.settings, store, turn, time);
  std::list<Memory> memories;
  for (const Held& item : writes.held) {
    memories.push_back({.text = item.text, .kind = item.kind});
    from.stamp(memories.back(), Role::user);
  }
  return store.remember_all(std::move(memories), time);
}

}  // namespace memory_lab
