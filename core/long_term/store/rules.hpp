#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/base/text/instant.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// A number for each kind of memory. 0 means no limit.
struct KindLimits {
  std::array<std::size_t, kind_count> limits{};

  [[nodiscard]] std::size_t of(MemoryKind kind) const {
    return limits.at(static_cast<std::size_t>(kind));
  }
  bool operator==(const KindLimits&) const = default;
};

/// How a store looks after itself, whichever agents share it.
struct StoreRules {
  /// About a century, which keeps every date within four digits.
  static constexpr std::size_t most_days = 36'500;

  /// The most live memories that one owner may have.
  KindLimits caps;
  KindLimits expire_after_days;
  /// How many like episodes make a fact; 0 for never.
  std::size_t consolidate_after = 0;
  /// The simulated clock: how far the store's time runs ahead of the host's.
  std::size_t days_ahead = 0;

  /// The store's time when the host's is `time`.
  [[nodiscard]] Instant clock(const Instant& time) const;
  /// Why the memory is no longer live at the store's time `now`, if it is not.
  [[nodiscard]] std::optional<Retirement> retirement(const Memory& memory,
                                                     const Instant& now) const;

  bool operator==(const StoreRules&) const = default;
};

}  // namespace memory_lab
