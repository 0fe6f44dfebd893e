#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace memory_lab {

/// Wide enough for the sum over a whole history.
using Tokens = std::int64_t;

enum class Role : std::uint8_t { system, user, assistant, tool };

struct ToolCall {
  std::string id;
  std::string name;
  /// JSON text, exactly as the model wrote it.
  std::string arguments;
};

struct Message {
  Role role = Role::user;
  std::string content;
  std::vector<ToolCall> tool_calls;
  /// For a tool's result: the call that it answers.
  std::string tool_call_id;
};

/// Refuses a message that could not be saved, or whose tool fields do not suit its role.
void check_message(const Message& message);

/// The estimate for the content and any tool calls.
Tokens tokens_in(const Message& message);

}  // namespace memory_lab
