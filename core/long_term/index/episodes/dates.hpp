#pragma once

#include <cstdint>
#include <string_view>

#include "core/long_term/index/terms/relative_time.hpp"
#include "memory_lab/instant.hpp"

namespace memory_lab {

/// Days since the start of 1970.
using Day = std::int32_t;

Day day_of(const Instant& time);

/// The date that a query names. A part that the query does not give is 0.
struct QueryDate {
  static constexpr float max_closeness = 2.6F;

  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  /// Whether the query starts with "when" or "how long", or asks "which year" or "how many weeks".
  bool asks_when = false;

  /// Reads English dates, such as "in May", "8 May 2023" and "May 8th", and dates in numbers.
  static QueryDate parse(std::string_view query);

  [[nodiscard]] bool names_date() const { return year != 0 || month != 0; }

  /// Scores how close a day is to the named date: 2.6 on that day or the next, 2 near it, 1 in the
  /// named month, 0.5 if only a year is named and it matches, and otherwise 0. People talk about
  /// events afterwards, so a named day or month also covers the week that follows it.
  [[nodiscard]] float closeness(Day said_on) const;

  /// Whether a phrase such as "last month", said on the given day, may refer to the named date.
  [[nodiscard]] bool is_meant_by(RelativeTime time, Day said_on) const;
};

}  // namespace memory_lab
