#pragma once

#include <cstdint>
#include <string_view>

namespace memory_lab {

/// How often a text has English words such as "I" and "our", and words such as "you".
struct Pronouns {
  std::uint32_t first_person = 0;
  std::uint32_t second_person = 0;

  /// Counts one folded word.
  static Pronouns in(std::string_view word);

  /// Near 1 if the text is about its speaker, and near 0 if it is about the listener.
  [[nodiscard]] float about_speaker() const {
    return (static_cast<float>(first_person) + 0.5F) /
           static_cast<float>(first_person + second_person + 1);
  }
};

}  // namespace memory_lab
