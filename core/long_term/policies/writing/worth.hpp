#pragma once

#include "core/language/terms.hpp"
#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

/// Whether an assertion, made in this clause, is about the user and likely to outlast the
/// conversation. The user's pets count as the user; other people do not.
bool is_worth_keeping(const Assertion& assertion, Terms clause);

}  // namespace memory_lab
