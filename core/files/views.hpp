#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/folder.hpp"

namespace memory_lab {

/// The first words of a file's view. The path follows them.
inline constexpr std::string_view file_view_opening = "The content of ";

/// Lists a directory two levels deep, with a size and a path on each line. Hidden names are left
/// out.
std::string directory_view(const Folder& folder, const std::string& path);

/// Formats the lines `first` to `last`, counted from 1. Each follows a line break, its number and a
/// tab.
std::string numbered(std::span<const std::string_view> lines, std::size_t first, std::size_t last);

/// Cuts a long view to the length that models expect, and adds a line that says so.
std::string within_view_limit(std::string_view view);

/// Reads a view back, and returns the paths of a directory or the lines of a file.
std::vector<std::string_view> lines_in_view(std::string_view view);

}  // namespace memory_lab
