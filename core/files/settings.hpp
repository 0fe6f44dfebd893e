#pragma once

namespace memory_lab {

struct FileSettings {
  /// The model is offered the memory tool, and so reads and writes the folder itself.
  bool memory_tool = false;

  bool operator==(const FileSettings&) const = default;
};

}  // namespace memory_lab
