#pragma once

#include <map>

#include "core/store/memory.hpp"

namespace memory_lab {

/// What a file keeps of long-term memory. Indexes are built again from it.
struct StoreContents {
  MemoryId next_id{1};
  std::map<MemoryId, Memory> memories;
};

}  // namespace memory_lab
