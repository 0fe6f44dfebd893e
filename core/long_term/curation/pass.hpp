#pragma once

#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The state of one write while it is curated. Each step changes the records through events, so a
/// replay repeats what was decided and does not decide again.
struct CurationPass {
  CurationPass(Records& records, const Instant& host_time) : store(records), time(host_time) {}

  Records& store;
  const Instant& time;
  Decisions decisions;

  /// The time on the store's clock.
  [[nodiscard]] Instant now() const { return store.rules().clock(time); }
  /// Whether the memory is neither retired nor expired.
  [[nodiscard]] bool is_live(const Memory& memory) const;

  /// Stores the memory under the next id.
  const Memory& add(Memory&& memory, Decision::Action action = Decision::Action::added);
  void retire(MemoryId id, const Retirement& retirement);
};

}  // namespace memory_lab
