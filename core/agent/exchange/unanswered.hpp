#pragma once

#include "memory_lab/trace.hpp"

namespace memory_lab {

/// Whether the message asks for something that the prompt does not hold. The reply's wording is not
/// read. A live model knows the world, so for it only questions about the user count.
bool is_unanswered(const Trace& trace);

}  // namespace memory_lab
