#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// Returns the mock's next tool calls, or none once it is ready to answer. It lists the folder,
/// reads the index, reads the entries that it needs, and writes down what the last message states.
/// It removes what that message corrects or asks it to forget. Like any model, it knows the folder
/// only from the results of its calls.
std::vector<ToolCall> mock_tool_calls(std::span<const Message> messages,
                                      std::span<const ToolRound> rounds);

/// The lines of the files that were read in these rounds, without the index and front matter.
std::vector<std::string_view> lines_read(std::span<const ToolRound> rounds);

}  // namespace memory_lab
