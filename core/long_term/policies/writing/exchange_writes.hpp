#pragma once

#include <cstddef>
#include <string>

#include "core/base/text/instant.hpp"
#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/policies/writing/writes.hpp"
#include "core/long_term/store/settings.hpp"

namespace memory_lab {

/// What one exchange does to the store, under the settings that it began with.
struct ExchangeWrites : Writes {
  StoreSettings settings;

  /// As far as it is known before the reply: what will be held back.
  static ExchangeWrites plan(const StoreSettings& settings, const std::string& message);

  /// Of the message at place `turn`, sent at the host's `time`.
  [[nodiscard]] Origin origin(const Records& store, std::size_t turn, const Instant& time) const;

  /// Stores what the write policy takes from the message, at place `turn`, and its reply.
  void carry_out(LongTermMemory& store, const std::string& message, const std::string& reply,
                 std::size_t turn, const Instant& time);
};

}  // namespace memory_lab
