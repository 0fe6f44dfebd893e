#pragma once

#include <optional>
#include <variant>

#include "core/store/memory.hpp"

namespace memory_lab {

struct Remembered {
  Memory memory;
};

/// Holds the whole memory, because the journal no longer holds its earlier form.
struct Edited {
  Memory memory;
};

struct Forgotten {
  MemoryId id;
};

/// Stands in a journal where a memory's text once stood.
struct Redacted {
  MemoryId id;
};

/// Every way in which long-term memory changes.
using StoreEvent = std::variant<Remembered, Edited, Forgotten, Redacted>;

/// The memory whose text the event holds, if it holds one.
const Memory* memory_in(const StoreEvent& event);

/// The memory whose earlier text must not outlive the event, if there is one.
std::optional<MemoryId> erased_by(const StoreEvent& event);

}  // namespace memory_lab
