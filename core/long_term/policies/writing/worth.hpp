#pragma once

#include "core/language/terms.hpp"
#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

/// Whether an assertion, made in these words, is likely to outlast the conversation.
bool is_worth_keeping(const Assertion& assertion, Terms words);

/// The same for a clause that the reader could not read. It is kept if it tells of the user's life,
/// and not of a mood, an opinion or the conversation itself.
bool is_worth_keeping(Terms clause);

}  // namespace memory_lab
