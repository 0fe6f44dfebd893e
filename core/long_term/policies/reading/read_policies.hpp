#pragma once

#include <optional>
#include <string_view>

#include "core/long_term/recall/recall.hpp"
#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// The settings and circumstances under which an agent reads its store.
struct StoreReader {
  const StoreSettings& who;
  const RecallSettings& how;
  /// The host's time, from which age and expiry are counted.
  const Instant& time;
  /// The conversation has no turns yet.
  bool opens_session = false;
};

/// The live memories that an agent with these settings may see.
Filter visible_to(const StoreSettings& agent);

/// The memories that the read policy puts into the prompt for a message.
Recall read_for_prompt(const Records& store, const StoreReader& reader, std::string_view message);

/// Returns the value that `RecallSettings::loaded_before` must have after an exchange has read the
/// store. Only the `session_start` policy has one.
std::optional<MemoryId> session_mark(const Records& store, const RecallSettings& settings,
                                     bool opens_session);

}  // namespace memory_lab
