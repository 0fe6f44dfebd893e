#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace memory_lab {

enum class Correction : std::uint8_t {
  none,
  /// The new value now stands in the place of the old one.
  placed,
  /// The sentence that was taken back is gone.
  withdrawn,
  /// It was not clear what to change. The correction now follows the sentence that it may be about,
  /// which makes that sentence unsure.
  not_placed,
};

/// Applies a correction in the last message to what was said just before it, in the same message or
/// an earlier one. The words of the correction are moved out of the last message.
Correction apply_correction(std::span<std::string> messages);

/// Whether `apply_correction` could change anything for this message.
bool may_correct(std::string_view message);

}  // namespace memory_lab
