#pragma once

#include <cstddef>
#include <span>

#include "core/short_term/history.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// The same exchange with some parts struck out of its prompt, answered by the mock. A tool call
/// and its results go together, and the message itself cannot be struck out.
Trace without_parts(Trace trace, std::span<const std::size_t> struck, const History& history);

}  // namespace memory_lab
