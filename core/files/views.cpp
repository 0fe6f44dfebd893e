#include "core/files/views.hpp"

#include <algorithm>

#include "core/base/text/pieces.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

/// The size of a file, or of all that is in a directory: "812B" or "5.5K".
std::string size_of(const Folder& folder, std::string_view path) {
  constexpr std::size_t kilobyte = 1024;
  std::size_t bytes = 0;
  if (path.ends_with('/')) {
    for (const auto& [own, text] : folder.below(path)) bytes += text.size();
  } else {
    bytes = folder.file(path)->size();
  }
  if (bytes < kilobyte) return std::to_string(bytes) + 'B';
  const std::size_t tenths = (bytes * 10 + kilobyte / 2) / kilobyte;
  return joined({std::to_string(tenths / 10), ".", std::to_string(tenths % 10), "K"});
}

/// Whether a directory's view shows a path. `below` is relative to the directory, and starts with a
/// slash.
bool is_listed(std::string_view below) {
  if (below.ends_with('/')) below.remove_suffix(1);
  return !below.empty() && std::ranges::count(below, '/') <= 2 && !holds(below, "/.") &&
         !holds(joined({below, "/"}), "/node_modules/");
}

}  // namespace

std::string directory_view(const Folder& folder, const std::string& path) {
  const std::string inside = path + '/';
  std::string view = joined({"Files and directories in ", path, ", up to 2 levels deep:\n",
                             size_of(folder, inside), "\t", path});
  for (const auto& [own, text] : folder.below(inside)) {
    if (is_listed(std::string_view(own).substr(path.size()))) {
      view += joined({"\n", size_of(folder, own), "\t", own});
    }
  }
  return view;
}

std::string numbered(std::span<const std::string_view> lines, std::size_t first, std::size_t last) {
  constexpr std::string_view margin = "      ";
  std::string view;
  for (std::size_t line = first; line <= std::min(last, lines.size()); ++line) {
    const std::string number = std::to_string(line);
    view += joined({"\n", margin.substr(number.size()), number, "\t", lines[line - 1]});
  }
  return view;
}

std::string within_view_limit(std::string_view view) {
  constexpr std::size_t max_characters = 16'000;
  constexpr std::string_view notice =
      "\n[Cut here. For the rest, use view_range or a deeper path.]";
  if (count_characters(view) <= max_characters) return std::string(view);
  return joined({clip_characters(view, max_characters - notice.size()), notice});
}

std::vector<std::string_view> lines_in_view(std::string_view view) {
  std::vector<std::string_view> shown;
  for (const std::string_view line : split(view)) {
    const std::size_t tab = line.find('\t');
    if (tab != std::string_view::npos) shown.push_back(line.substr(tab + 1));
  }
  return shown;
}

}  // namespace memory_lab
