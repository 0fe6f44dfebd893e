#pragma once

#include <optional>

#include "core/base/text/instant.hpp"
#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/decision.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

/// One write on its way through curation. Each step changes the records by events, so that a replay
/// repeats what was decided and never decides again.
struct CurationPass {
  CurationPass(Records& records, const Instant& host_time) : store(records), time(host_time) {}

  Records& store;
  const Instant& time;
  Decisions decisions;

  /// Neither retired nor expired.
  [[nodiscard]] bool is_live(const Memory& memory) const;

  /// Stores the memory under the next id. `key` is its `text_key`, if that is at hand.
  const Memory& add(Memory&& memory, Decision::Action action = Decision::Action::added,
                    std::optional<Key> key = {});
  void retire(MemoryId id, const Retirement& retirement);
};

}  // namespace memory_lab
