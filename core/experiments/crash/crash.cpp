#include "core/experiments/crash/crash.hpp"

#include <optional>
#include <set>
#include <variant>

namespace memory_lab {
namespace {

constexpr std::int64_t debounce_milliseconds = 2000;

std::optional<MemoryId> changed_by(const Event& event) {
  const auto* change = std::get_if<StoreEvent>(&event.change);
  if (change == nullptr) return std::nullopt;
  if (const Memory* memory = memory_in(*change)) return memory->id;
  if (const auto* retired = std::get_if<Retired>(change)) return retired->id;
  if (const auto* merged = std::get_if<Merged>(change)) return merged->id;
  if (const auto* redacted = std::get_if<Redacted>(change)) return redacted->id;
  return erased_by(*change);
}

}  // namespace

CrashLoss simulate_crash(std::span<const Event> events, SavePolicy policy, std::int64_t delay) {
  CrashLoss loss{.policy = policy};
  std::set<MemoryId> unsaved;
  const auto flush = [&] {
    if (!unsaved.empty()) ++loss.disk_writes;
    unsaved.clear();
  };
  const auto wait = [&](std::int64_t quiet) {
    if (policy == SavePolicy::debounced && quiet >= debounce_milliseconds) flush();
  };

  std::int64_t last_change = 0;
  for (const Event& event : events) {
    if (change_in<WindowEvent, SessionStarted>(event) != nullptr) flush();
    const auto id = changed_by(event);
    if (!id) continue;
    wait(event.time.milliseconds() - last_change);
    last_change = event.time.milliseconds();
    unsaved.insert(*id);
    if (policy == SavePolicy::write_through) flush();
  }
  wait(delay);
  loss.lost.assign(unsaved.begin(), unsaved.end());
  return loss;
}

}  // namespace memory_lab
