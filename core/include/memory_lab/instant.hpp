#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace memory_lab {

/// A moment in time. It keeps the ISO 8601 text it was given, and compares by what that means.
///
/// The library never reads a clock. Each call that needs the time takes an `Instant`, so the same
/// calls always give the same results. An `Instant` is immutable, and any thread may read one.
class Instant {
 public:
  /// The start of 1970.
  Instant() = default;

  /// Reads "2026-03-01" or "2026-03-01T09:30[:15[.250]][Z|+01:00]". Without a zone it is UTC.
  static std::optional<Instant> parse(std::string_view text);

  /// The milliseconds since the start of 1970.
  [[nodiscard]] std::int64_t milliseconds() const { return milliseconds_; }

  friend std::string_view text_of(const Instant& instant) {
    return {instant.text_.data(), instant.size_};
  }

  bool operator==(const Instant& other) const { return milliseconds_ == other.milliseconds_; }
  std::weak_ordering operator<=>(const Instant& other) const {
    return milliseconds_ <=> other.milliseconds_;
  }

 private:
  // Every memory and event has a time, so its text is kept without an allocation.
  std::array<char, 40> text_{"1970-01-01"};
  std::size_t size_ = std::string_view("1970-01-01").size();
  std::int64_t milliseconds_ = 0;
};

/// The same time of day, `days` later.
Instant days_after(const Instant& start, std::size_t days);

}  // namespace memory_lab
