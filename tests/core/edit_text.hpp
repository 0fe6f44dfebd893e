#pragma once

#include <string>
#include <utility>

#include "core/long_term/long_term_memory.hpp"

namespace memory_lab {

inline void edit_text(LongTermMemory& store, MemoryId id, std::string text,
                      const Instant& time = {}) {
  const Memory* old = store.find(id);
  Memory memory = old == nullptr ? Memory{} : *old;
  memory.text = std::move(text);
  store.edit(std::move(memory), time);
}

}  // namespace memory_lab
