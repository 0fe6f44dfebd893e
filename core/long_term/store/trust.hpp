#pragma once

#include <string_view>

namespace memory_lab {

/// False for a source that names somewhere that strangers can write, such as "web page",
/// "tool:search" or an address on the web.
bool is_trusted_source(std::string_view source);

}  // namespace memory_lab
