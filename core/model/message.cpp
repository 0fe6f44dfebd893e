#include "memory_lab/model.hpp"

#include <cstddef>
#include <set>
#include <string_view>

#include "core/base/limits.hpp"
#include "core/base/text/tokens.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

void check_tool_calls(const std::vector<ToolCall>& calls) {
  if (calls.size() > limits::items) throw invalid_field("toolCalls", "holds too many calls");
  std::set<std::string_view> ids;
  for (std::size_t place = 0; place < calls.size(); ++place) {
    const ToolCall& call = calls[place];
    const std::string field = "toolCalls[" + std::to_string(place) + ']';
    check_filled_text(call.id, field + ".id");
    check_filled_text(call.name, field + ".name");
    check_text(call.arguments, field + ".arguments");
    if (!ids.insert(call.id).second) throw invalid_field(field + ".id", "is used twice");
  }
}

}  // namespace

void check_message(const Message& message) {
  check_text(message.content, "content");
  check_text(message.tool_call_id, "toolCallId");
  if (!message.tool_calls.empty() && message.role != Role::assistant) {
    throw invalid_field("toolCalls", "belongs only on a turn of the assistant");
  }
  if (!message.tool_call_id.empty() && message.role != Role::tool) {
    throw invalid_field("toolCallId", "belongs only on the result of a tool");
  }
  check_tool_calls(message.tool_calls);
}

Tokens tokens_in(const Message& message) {
  Tokens total = estimate_tokens(message.content);
  for (const ToolCall& call : message.tool_calls)
    total += estimate_tokens(call.name + call.arguments);
  return total;
}

}  // namespace memory_lab
