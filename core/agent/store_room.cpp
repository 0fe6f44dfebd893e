#include "core/agent/store_room.hpp"

#include <cstddef>

#include "core/base/limits.hpp"
#include "core/long_term/policies/writing/writes.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

void check_room_in_store(const Records& store, std::span<const Message> messages,
                         WritePolicy policy) {
  const std::size_t room = store.is_full() ? 0 : limits::items - store.contents().memories.size();
  // No text gives more memories than it has bytes, so most messages need not be read for this.
  std::size_t bytes = 0;
  for (const Message& message : messages) bytes += message.content.size();
  if (bytes <= room) return;

  std::size_t needed = 0;
  for (const Message& message : messages) needed += drafts_from(message, policy).size();
  if (needed > room) {
    throw Error(ErrorCode::too_large,
                "The store is full: it holds at most 200,000 memories. Nothing was stored. Forget "
                "some memories, or change the write policy to \"manual\".");
  }
}

}  // namespace memory_lab
