#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// A part of a file's new text: the bytes of the old text from `start` up to `end`, and then
/// `text`.
struct Piece {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

/// A change to one path, whose size follows that of the change and not that of the file. It has
/// either a whole text or pieces. With neither, it removes the path.
struct FileEdit {
  std::string path;
  std::optional<std::string> text;
  /// The file's old path, if it was renamed.
  std::string from;
  std::vector<Piece> pieces;

  /// The file that the pieces copy from.
  [[nodiscard]] const std::string& source() const { return from.empty() ? path : from; }
};

/// The journal's record of a change to the folder.
struct FilesChanged {
  static constexpr std::string_view type = "files";
  std::vector<FileEdit> edits;
};

FilesChanged event_for(std::span<const FileChange> changes);

/// Returns the file's text after the edit, or nothing if the edit removes it. `source` is null if
/// there is no such file. Throws if the pieces do not fit the source.
std::optional<std::string> text_after(const FileEdit& edit, const std::string* source);

/// Returns the lines of `after` in which the edit's pieces meet, or add text.
std::string edited_lines(const FileEdit& edit, std::string_view after);

}  // namespace memory_lab
