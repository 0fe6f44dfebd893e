#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/text/instant.hpp"
#include "core/long_term/index/terms/time_signs.hpp"

namespace memory_lab {

/// Days since the start of 1970.
using Day = std::int32_t;

Day day_of(const Instant& time);

/// What a query says about time. A part that it does not give is 0.
struct TimeCue {
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  /// It starts with "when" or "how long", or asks "which year" or "how many weeks".
  bool asks_when = false;

  /// Reads English dates, such as "in May", "8 May 2023" and "May 8th", and "2023-05-08".
  static TimeCue in(std::string_view query);

  [[nodiscard]] bool names_date() const { return year != 0 || month != 0; }

  /// 0.5 in the named year, 1 in the month, 2 near the day, 2.6 on it or the next, else 0. People
  /// tell of things afterwards, so a day and a month each last a week longer.
  [[nodiscard]] float closeness(Day told) const;

  /// Whether words such as "last month", told on that day, may mean the date that is named.
  [[nodiscard]] bool is_meant_by(TimeSigns signs, Day told) const;
};

}  // namespace memory_lab
