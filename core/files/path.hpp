#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

inline constexpr std::string_view memory_root = "/memories";

/// The path without doubled or final slashes. Refuses one that could lead out of /memories, however
/// the system that is later given these files reads it.
std::string confined(std::string_view path);

}  // namespace memory_lab
