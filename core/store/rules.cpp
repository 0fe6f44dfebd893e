#include "core/store/rules.hpp"

#include <chrono>
#include <cstdint>
#include <string>

namespace memory_lab {
namespace {

namespace chrono = std::chrono;

constexpr std::int64_t day = 86'400'000;

void append_padded(std::string& text, std::int64_t number, std::size_t digits, char after) {
  const std::string written = std::to_string(number);
  if (written.size() < digits) text.append(digits - written.size(), '0');
  text += written;
  text += after;
}

Instant days_after(const Instant& start, std::size_t days) {
  const chrono::milliseconds since_1970(start.milliseconds() +
                                        (static_cast<std::int64_t>(days) * day));
  const auto midnight = chrono::floor<chrono::days>(since_1970);
  const chrono::year_month_day date{chrono::sys_days(midnight)};
  const chrono::hh_mm_ss time(since_1970 - midnight);
  std::string text;
  append_padded(text, static_cast<int>(date.year()), 4, '-');
  append_padded(text, static_cast<unsigned>(date.month()), 2, '-');
  append_padded(text, static_cast<unsigned>(date.day()), 2, 'T');
  append_padded(text, time.hours().count(), 2, ':');
  append_padded(text, time.minutes().count(), 2, ':');
  append_padded(text, time.seconds().count(), 2, '.');
  append_padded(text, time.subseconds().count(), 3, 'Z');
  // Time stops rather than pass the year 9999, which could not be read back.
  return Instant::parse(text).value_or(start);
}

}  // namespace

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
  const std::int64_t age = now.milliseconds() - memory.time.milliseconds();
  if (days == 0 || age < static_cast<std::int64_t>(days) * day) return std::nullopt;
  return Retirement{.reason = expired, .time = days_after(memory.time, days)};
}

}  // namespace memory_lab
