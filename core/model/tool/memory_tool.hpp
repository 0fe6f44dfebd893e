#pragma once

#include <string_view>

#include "core/files/folder.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// What one call of Anthropic's memory tool, given as JSON text, says and would change. Whatever is
/// wrong with the call comes back as an error result with no changes.
ToolResult call_memory_tool(const Folder& folder, std::string_view arguments);

}  // namespace memory_lab
