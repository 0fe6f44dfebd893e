#pragma once

#include <string_view>

namespace memory_lab {

/// A rough token count: characters (code points) divided by 4, rounded down, at least 1.
int estimate_tokens(std::string_view text);

}  // namespace memory_lab
