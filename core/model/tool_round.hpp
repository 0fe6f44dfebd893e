#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/files/folder.hpp"
#include "core/model/message.hpp"

namespace memory_lab {

inline constexpr std::string_view memory_tool_name = "memory";

struct ToolResult {
  /// What the model is told.
  std::string content;
  bool is_error = false;
  /// What the call did to the folder. The model is not shown this.
  std::vector<FileChange> changes;
};

/// One reply in which the model called the tool rather than answer, and a result for each call.
struct ToolRound {
  std::string text;
  std::vector<ToolCall> calls;
  std::vector<ToolResult> results;
};

}  // namespace memory_lab
