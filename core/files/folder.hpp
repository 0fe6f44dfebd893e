#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "memory_lab/model.hpp"

namespace memory_lab {

/// The journal's record of a change to the folder.
struct FilesChanged {
  static constexpr std::string_view type = "files";
  std::vector<FileChange> changes;
};

/// The files under /memories. A change that throws may be half made, so try it on a copy.
class Folder {
 public:
  /// Text by path. A directory is there too, with no text and a path that ends in a slash.
  using Contents = std::map<std::string, std::string, std::less<>>;

  static constexpr std::size_t most_file_bytes = 100'000;
  static constexpr std::size_t most_bytes = 2'000'000;
  static constexpr std::size_t most_paths = 1'000;

  [[nodiscard]] const Contents& contents() const { return contents_; }
  /// Null unless the path is that of a file.
  [[nodiscard]] const std::string* file(std::string_view path) const;
  [[nodiscard]] bool has_directory(std::string_view path) const;
  [[nodiscard]] bool has(std::string_view path) const;

  /// Writes a file, or a directory if the path ends in a slash, and the directories above it.
  void put(std::string_view path, std::string text);
  /// Takes away a file, or a directory with all that is in it.
  void remove(std::string_view path);
  /// Makes the changes, and then checks the size.
  void apply(std::span<const FileChange> changes);
  /// Refuses a folder that is over its caps.
  void check_size() const;

  /// What would turn this folder into `after`.
  [[nodiscard]] std::vector<FileChange> changes_to(const Folder& after) const;

 private:
  Contents contents_;
};

}  // namespace memory_lab
