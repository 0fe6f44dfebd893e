#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

inline constexpr std::string_view memory_root = "/memories";

/// Returns the path without doubled or final slashes. Throws if the path could lead out of
/// /memories on any system to which the files are later exported.
std::string checked_path(std::string_view path);

}  // namespace memory_lab
