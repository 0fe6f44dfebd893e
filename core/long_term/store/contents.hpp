#pragma once

#include <map>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The part of long-term memory that is saved. The indexes are rebuilt from it.
struct StoreContents {
  MemoryId next_id{1};
  /// Both the live and the retired memories.
  std::map<MemoryId, Memory> memories;
  StoreRules rules;
};

}  // namespace memory_lab
