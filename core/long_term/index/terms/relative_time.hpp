#pragma once

#include <cstdint>
#include <string_view>

namespace memory_lab {

/// What words such as "yesterday" and "next month" say about when something happens.
struct RelativeTime {
  enum class Unit : std::uint8_t { day, week, month, year, none };

  /// Whether there is any word about time, even one such as "recently" that sets no other field.
  bool is_mentioned = false;
  bool is_past = false;
  bool is_future = false;
  /// The smallest unit that is mentioned.
  Unit unit = Unit::none;

  /// Adds what another word of the same text says.
  void merge(RelativeTime other);
};

/// Takes a stemmed term. For most terms, `is_mentioned` is false.
RelativeTime relative_time_of(std::string_view term);

}  // namespace memory_lab
