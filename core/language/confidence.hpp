#pragma once

#include <cstddef>
#include <span>

#include "core/language/clauses.hpp"
#include "core/language/statements.hpp"
#include "core/language/terms.hpp"
#include "core/language/values.hpp"

// A statement is sure only if it passes all three tests below. They look for what is left over
// after a wording has matched, so a sentence that nobody foresaw comes out as unsure.

namespace memory_lab {

/// "Oh sure, I love queues" often means the opposite of what it says.
bool sounds_ironic(const Clause& clause);

/// Whether the clauses around this one leave its meaning as it is. `follows_sure` says that the
/// clause before it was read in full.
bool stands_alone(std::span<const Clause> clauses, std::size_t place, bool follows_sure);

/// Whether a value is only a name for something, with no denial, condition, time or verb in it.
bool is_plain_value(Terms value);

/// Whether the words between the last value and the end of its clause change nothing.
bool is_harmless_remainder(Terms remainder, ValueShape shape);

}  // namespace memory_lab
