#include "memory_lab/memory.hpp"

#include <chrono>

namespace memory_lab {

Instant StoreRules::clock(const Instant& time) const {
  return days_ahead == 0 ? time : days_after(time, days_ahead);
}

std::optional<Retirement> StoreRules::retirement(const Memory& memory, const Instant& now) const {
  using enum Retirement::Reason;
  const Details& details = memory.details();
  if (details.retired) return details.retired;
  if (details.expires) {
    if (*details.expires > now) return std::nullopt;
    return Retirement{.reason = expired, .time = *details.expires};
  }
  const std::size_t days = expire_after_days.of(memory.kind);
  const std::chrono::milliseconds age(now.milliseconds() - memory.time.milliseconds());
  if (days == 0 || age < std::chrono::days(days)) return std::nullopt;
  return Retirement{.reason = expired, .time = days_after(memory.time, days)};
}

}  // namespace memory_lab
