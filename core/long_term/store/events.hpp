#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/keys.hpp"
#include "core/long_term/store/rules.hpp"

namespace memory_lab {

struct Remembered {
  Memory memory;
  /// Its `text_key`, if a search for duplicates has just made it. It is not saved.
  std::optional<Key> key;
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

/// The memory moves to the store's history.
struct Retired {
  MemoryId id;
  Retirement retirement;
};

/// A duplicate has raised the memory's importance or added to its tags.
struct Merged {
  MemoryId id;
  std::optional<double> importance;
  std::vector<std::string> tags;
};

struct RulesChanged {
  StoreRules rules;
};

/// Every way in which long-term memory changes.
using StoreEvent =
    std::variant<Remembered, Edited, Forgotten, Redacted, Retired, Merged, RulesChanged>;

/// The memory whose text the event holds, if it holds one.
const Memory* memory_in(const StoreEvent& event);

/// The memory whose earlier text must not outlive the event, if there is one.
std::optional<MemoryId> erased_by(const StoreEvent& event);

}  // namespace memory_lab
