#pragma once

#include <cstddef>
#include <span>

#include "core/short_term/history.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// Removes some parts from an exchange's prompt and asks the mock again, to show what the reply
/// depended on. A tool call and its results are removed together. The message itself cannot be
/// removed.
Trace without_parts(Trace trace, std::span<const std::size_t> removed, const History& history);

}  // namespace memory_lab
