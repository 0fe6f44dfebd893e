#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/language/terms.hpp"

namespace memory_lab {

/// The new words that a correction offers.
struct Replacement {
  Terms terms;
  std::string_view text;
  /// The words that are to go, if the correction names them, as in "20, not 19".
  Terms old_terms;
  /// The user has admitted a mistake, so the words are certainly a correction.
  bool is_certain = false;
};

/// Returns the message with the new words in the place of those that they correct. The result is
/// empty unless exactly one place fits.
std::optional<std::string> with_value(std::string_view message, const Replacement& replacement);

/// The same for a replacement that repeats a whole clause with one word changed.
std::optional<std::string> with_clause(std::string_view message, const Replacement& replacement);

}  // namespace memory_lab
