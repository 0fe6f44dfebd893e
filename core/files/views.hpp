#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/folder.hpp"

namespace memory_lab {

/// How the view of a file begins. Its path follows.
inline constexpr std::string_view file_view_opening = "The content of ";

/// A size and a path on each line, two levels deep and without hidden names.
std::string directory_view(const Folder& folder, const std::string& path);

/// Lines `first` to `last`, counted from 1, each after a line break, its number and a tab.
std::string numbered(std::span<const std::string_view> lines, std::size_t first, std::size_t last);

/// The view, cut at the length that models expect, with a line that says so.
std::string within_view_limit(std::string_view view);

/// What follows the tab on each line of a view: a directory's paths, or a file's lines.
std::vector<std::string_view> shown_in(std::string_view view);

}  // namespace memory_lab
