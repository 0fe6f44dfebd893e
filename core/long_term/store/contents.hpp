#pragma once

#include <map>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// What a file keeps of long-term memory. Indexes are built again from it.
struct StoreContents {
  MemoryId next_id{1};
  /// Live and retired alike.
  std::map<MemoryId, Memory> memories;
  StoreRules rules;
};

}  // namespace memory_lab
