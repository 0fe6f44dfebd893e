#pragma once

#include <cstdint>
#include <string_view>

namespace memory_lab {

/// What some words say about time, a bit for each sign. A text has the signs of all its words.
using TimeSigns = std::uint8_t;

namespace time_sign {
inline constexpr TimeSigns any = 1;
inline constexpr TimeSigns back = 2;
inline constexpr TimeSigns ahead = 4;
inline constexpr TimeSigns day = 8;
inline constexpr TimeSigns week = 16;
inline constexpr TimeSigns month = 32;
inline constexpr TimeSigns year = 64;
}  // namespace time_sign

/// 0 unless the term places something in time, as "yesterday" and "week" do.
TimeSigns time_signs_of(std::string_view term);

}  // namespace memory_lab
