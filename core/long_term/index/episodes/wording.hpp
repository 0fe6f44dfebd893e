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

/// What the wording of an English turn shows about its purpose.
struct Wording {
  /// The hash of the name in an opening such as "Hi Ann!", or 0.
  std::uint32_t greeted = 0;
  /// How often the turn has words such as "I" and "our", and words such as "you", up to 255.
  std::uint8_t first_person = 0;
  std::uint8_t second_person = 0;
  /// Whether it has a question mark. People often leave that out, so a first word such as "what"
  /// counts too.
  bool asks = false;
  bool mentions_a_name = false;

  static Wording of(std::string_view text);

  /// Near 1 if the turn is about its speaker, and near 0 if it is about the listener.
  [[nodiscard]] float about_speaker() const {
    return (static_cast<float>(first_person) + 0.5F) /
           static_cast<float>(first_person + second_person + 1);
  }
};

}  // namespace memory_lab
