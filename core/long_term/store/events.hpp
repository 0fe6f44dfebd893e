#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "memory_lab/memory.hpp"

namespace memory_lab {

struct Remembered {
  static constexpr std::string_view type = "remember";
  Memory memory;
};

/// An edit holds the whole memory, because the earlier version is erased from the journal.
struct Edited {
  static constexpr std::string_view type = "edit";
  Memory memory;
};

struct Forgotten {
  static constexpr std::string_view type = "forget";
  MemoryId id;
};

/// Replaces a journal event that held the text of a forgotten or edited memory.
struct Redacted {
  static constexpr std::string_view type = "redacted";
  MemoryId id;
};

/// The memory moves to the store's history.
struct Retired {
  static constexpr std::string_view type = "retire";
  MemoryId id;
  Retirement retirement;
};

/// A duplicate has raised the memory's importance or added to its tags.
struct Merged {
  static constexpr std::string_view type = "merge";
  MemoryId id;
  std::optional<double> importance;
  std::vector<std::string> tags;
};

struct RulesChanged {
  static constexpr std::string_view type = "store-rules";
  StoreRules rules;
};

/// Every way in which long-term memory changes.
using StoreEvent =
    std::variant<Remembered, Edited, Forgotten, Redacted, Retired, Merged, RulesChanged>;

/// Returns the memory whose text the event holds, or null if it holds none.
const Memory* memory_in(const StoreEvent& event);

/// Returns the memory whose earlier text must now be erased from the journal, if there is one.
std::optional<MemoryId> erased_by(const StoreEvent& event);

}  // namespace memory_lab
