#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/base/text/unicode.hpp"

namespace memory_lab {

/// Returns the kind of the character at `offset`. The end of the text counts as a separator.
CharacterKind kind_at(std::string_view text, std::size_t offset);

/// Folds the character at `offset` and the marks on it into `folded`, and returns where they end.
std::size_t read_character(std::string_view text, std::size_t offset, std::string& folded);

/// Folds the run of letters at `offset` into `folded`, and returns where it ends. The run continues
/// over an apostrophe, or one of the ASCII `joiners`, if a letter follows it.
std::size_t read_letters(std::string_view text, std::size_t offset, std::string_view joiners,
                         std::string& folded);

}  // namespace memory_lab
