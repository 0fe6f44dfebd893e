#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/agent/journal/events.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// What a crash would cost under one save policy.
struct CrashLoss {
  SavePolicy policy = SavePolicy::write_through;
  /// The number of writes to the disk before the crash.
  std::size_t disk_writes = 0;
  /// The memories whose last change never reached the disk, whether they were added, edited or
  /// forgotten.
  std::vector<MemoryId> lost;
};

/// Plays a journal's changes to the store onto a simulated disk, and cuts the power `delay`
/// milliseconds after the last of them. Nothing real is touched.
CrashLoss simulate_crash(std::span<const Event> events, SavePolicy policy, std::int64_t delay);

}  // namespace memory_lab
