#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "core/files/edits.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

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

  /// Everything in a directory, at any depth, and the directory itself. Its path ends in a slash.
  [[nodiscard]] std::ranges::subrange<Contents::const_iterator> below(
      std::string_view directory) const;

  /// A copy of only these paths, of what is in them, and of what is above them. The rest still
  /// counts against its limits, so a change to these paths can be tried on it.
  [[nodiscard]] Folder excerpt(std::initializer_list<std::string_view> paths) const;

  /// Writes a file, or a directory if the path ends in a slash, and the directories above it.
  void put(std::string_view path, std::string text);
  /// Adds to the end of a file, which must exist.
  void append(std::string_view path, std::string_view text);
  /// Removes a file, or a directory with everything in it.
  void remove(std::string_view path);
  /// Makes the changes, and then checks the size.
  void apply(std::span<const FileChange> changes);
  void apply(const FilesChanged& event);
  /// Throws if the files together are larger than the limit.
  void check_size() const;

  /// Returns the changes that would turn this folder into `after`.
  [[nodiscard]] std::vector<FileChange> changes_to(const Folder& after) const;

 private:
  /// Like `put`, for a text that is known to be UTF-8.
  void store(std::string_view path, std::string text);

  Contents contents_;
  std::size_t bytes_ = 0;
  /// How many paths an excerpt leaves out.
  std::size_t paths_left_out_ = 0;
};

}  // namespace memory_lab
