#pragma once

#include <optional>
#include <string_view>
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// Finds text that should not be stored without the user's consent. It judges by form alone, so it
/// can miss a secret or flag harmless text.
std::optional<Sensitive> sensitive_in(std::string_view text);

}  // namespace memory_lab
