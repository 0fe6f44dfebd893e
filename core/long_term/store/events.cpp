#include "core/long_term/store/events.hpp"

namespace memory_lab {

const Memory* memory_in(const StoreEvent& event) {
  if (const auto* remembered = std::get_if<Remembered>(&event)) return &remembered->memory;
  if (const auto* edited = std::get_if<Edited>(&event)) return &edited->memory;
  return nullptr;
}

std::optional<MemoryId> erased_by(const StoreEvent& event) {
  if (const auto* forgotten = std::get_if<Forgotten>(&event)) return forgotten->id;
  if (const auto* edited = std::get_if<Edited>(&event)) return edited->memory.id;
  return std::nullopt;
}

}  // namespace memory_lab
