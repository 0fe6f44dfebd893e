#pragma once

#include <string_view>

#include "core/files/folder.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// Runs one call of Anthropic's memory tool, given as JSON text, and returns its output and its
/// changes. The folder itself is not changed. An invalid call gives an error result with no
/// changes.
ToolResult call_memory_tool(const Folder& folder, std::string_view arguments);

}  // namespace memory_lab
