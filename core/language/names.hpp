#pragma once

#include "core/language/terms.hpp"

namespace memory_lab {

/// Returns the name that the terms start with, such as "Dr. Jean-Luc O'Neil", "van der Berg", "sam"
/// or "李明". The result is empty if they start with something else, such as "a secret".
Terms name_at(Terms terms);

/// Whether words that follow a bare "I am" can be a name, and not a mood or a nationality.
bool could_be_name(Terms words);

/// Whether letter case alone marks the words as a name.
bool is_written_as_name(Terms words);

}  // namespace memory_lab
