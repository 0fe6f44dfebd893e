#pragma once

#include <optional>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// Returns the name that the terms start with, such as "Dr. Jean-Luc O'Neil", "van der Berg", "sam"
/// or "李明". The result is empty if they start with something else, such as "a secret".
Terms name_at(Terms terms);

/// How certain it is that the words after a bare "I am" are a name. The result is empty if they are
/// plainly something else, such as a mood or a nationality.
std::optional<Confidence> confidence_as_name(Terms words, bool greeted);

/// Whether the words name a people or a faith, or end as such names do.
bool is_nationality(Terms words);

/// Whether letter case alone marks the words as a name.
bool is_written_as_name(Terms words);

}  // namespace memory_lab
