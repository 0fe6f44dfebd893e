#pragma once

#include <cstdint>
#include <string>

namespace memory_lab {

/// What an agent stores of each exchange.
enum class WritePolicy : std::uint8_t { manual, selective, all };

/// When changes to the store reach the simulated disk.
enum class SavePolicy : std::uint8_t { write_through, write_back, debounced };

/// How an agent uses the store.
struct StoreSettings {
  WritePolicy write = WritePolicy::manual;
  SavePolicy save = SavePolicy::write_through;
  /// The agent sees this user's memories alone. Empty for those that belong to no user.
  std::string user_id;
  /// If given, the agent sees only the memories that have this id too.
  std::string agent_id;

  bool operator==(const StoreSettings&) const = default;
};

}  // namespace memory_lab
