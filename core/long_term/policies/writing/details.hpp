#pragma once

#include <cstddef>

#include "core/language/terms.hpp"

namespace memory_lab {

/// Whether the words hold a number, a day, or a word such as "called" that introduces a detail.
bool has_specifics(Terms words);
/// The name in "Thanks, Mel!" does not count, because it only says who is listening.
bool names_someone_else(Terms words);

/// Counts the key words, apart from those that tell nothing, such as "things" and "great".
std::size_t count_concrete_words(Terms words);

/// Whether a sentence that fits no known wording has a detail that the user may ask about later.
bool has_lasting_detail(Terms sentence);

}  // namespace memory_lab
