#pragma once

#include <optional>
#include <string_view>
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// What in the text looks as if it should not be stored without asking. It goes by looks alone.
std::optional<Sensitive> sensitive_in(std::string_view text);

}  // namespace memory_lab
