#pragma once

#include <cstdint>
#include <string>

namespace memory_lab {

enum class WritePolicy : std::uint8_t { manual };

/// How an agent uses the store.
struct StoreSettings {
  WritePolicy write = WritePolicy::manual;
  /// The agent sees this user's memories alone. Empty for those that belong to no user.
  std::string user_id;

  bool operator==(const StoreSettings&) const = default;
};

}  // namespace memory_lab
