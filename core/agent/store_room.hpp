#pragma once

#include <span>

#include "core/long_term/store/records.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// Refuses messages if the store has no room for all that the policy would take from them. It is
/// called before anything is written, so that a full store never drops a memory in silence.
void check_room_in_store(const Records& store, std::span<const Message> messages,
                         WritePolicy policy);

}  // namespace memory_lab
