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

/// The files under /memories. A change that throws may be left half done, so make it on a copy.
class Folder {
 public:
  /// Maps each path to its text. A directory has an empty text and a path that ends in a slash.
  using Contents = std::map<std::string, std::string, std::less<>>;

  static constexpr std::size_t max_file_bytes = 100'000;
  static constexpr std::size_t max_bytes = 2'000'000;
  static constexpr std::size_t max_paths = 1'000;

  [[nodiscard]] const Contents& contents() const { return contents_; }
  /// Returns the text of the file, or null if there is no file at the path.
  [[nodiscard]] const std::string* file(std::string_view path) const;
  [[nodiscard]] bool has_directory(std::string_view path) const;
  [[nodiscard]] bool has(std::string_view path) const;

  /// Writes a file, or a directory if the path ends in a slash, and the directories above it.
  void put(std::string_view path, std::string text);
  /// Removes a file, or a directory with everything in it.
  void remove(std::string_view path);
  /// Makes the changes, and then checks the size.
  void apply(std::span<const FileChange> changes);
  /// Throws if the files together are larger than the limit.
  void check_size() const;

  /// Returns the changes that would turn this folder into `after`.
  [[nodiscard]] std::vector<FileChange> changes_to(const Folder& after) const;

 private:
  Contents contents_;
};

}  // namespace memory_lab
