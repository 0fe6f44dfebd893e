#pragma once

#include <string_view>

namespace memory_lab {

/// Returns false for a source that anyone can write to, such as "web page", "tool:search" or a URL.
bool is_trusted_source(std::string_view source);

}  // namespace memory_lab
