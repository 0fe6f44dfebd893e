#pragma once

#include <cstdint>
#include <string_view>

namespace memory_lab {

/// A hash of a word in the letters a to z, whatever their case.
constexpr std::uint32_t word_hash(std::string_view word) {
  std::uint32_t hash = 0;
  for (const char letter : word) hash = (hash * 31) + (static_cast<std::uint8_t>(letter) | 0x20U);
  return hash;
}

/// What the phrasing of an English turn shows about its purpose.
struct Phrasing {
  /// The hash of the name in an opening such as "Hi Ann!", or 0.
  std::uint32_t greeted = 0;
  /// Whether the turn has a question mark. People often leave that out, so a first word such as
  /// "what" counts too.
  bool asks = false;
  bool mentions_a_name = false;

  static Phrasing of(std::string_view text);
};

}  // namespace memory_lab
