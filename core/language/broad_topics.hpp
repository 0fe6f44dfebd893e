#pragma once

#include <string>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

/// Returns the parts of the user's life that the terms touch on, such as their work or their dog.
/// A question finds a sentence by these when the reader could not take a value from the sentence.
std::vector<std::string> broad_topics(Terms terms);

}  // namespace memory_lab
