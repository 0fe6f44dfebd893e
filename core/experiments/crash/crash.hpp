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
  /// How often the disk has been written.
  std::size_t disk_writes = 0;
  /// The memories whose last change never reached it: new ones, edits and forgettings alike.
  std::vector<MemoryId> lost;
};

/// Plays a journal's changes to the store onto a simulated disk, and cuts the power `delay`
/// milliseconds after the last of them. Nothing real is touched.
CrashLoss simulate_crash(std::span<const Event> events, SavePolicy policy, std::int64_t delay);

}  // namespace memory_lab
