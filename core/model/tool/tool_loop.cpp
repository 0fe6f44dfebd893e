#include "core/model/tool/tool_loop.hpp"

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/model/tool/memory_tool.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

ToolRound ToolLoop::run(const ModelRequest& first, const ModelReply& reply) {
  if (request_.rounds.size() > max_rounds) {
    throw Error(ErrorCode::too_large,
                "The model kept calling the memory tool and never answered. Nothing was stored.");
  }
  check_message({.role = Role::assistant, .tool_calls = reply.tool_calls});
  if (request_.rounds.empty()) request_ = first;
  billed_ = usage_with(reply).value_or(billed_);

  ToolRound round{.text = reply.text, .calls = reply.tool_calls};
  for (const ToolCall& call : round.calls) {
    round.results.push_back(result_of(call, round.results.size()));
  }
  request_.rounds.push_back(round);
  for (ToolResult& result : request_.rounds.back().results) result.changes.clear();
  return round;
}

ToolResult ToolLoop::result_of(const ToolCall& call, std::size_t place) {
  const auto refusal = [](const char* why) { return ToolResult{.content = why, .is_error = true}; };
  if (request_.rounds.size() == max_rounds) {
    return refusal("Not run: this turn has no tool calls left. Answer the user now.");
  }
  if (place >= max_calls_per_round) return refusal("Not run: too many calls at once.");
  if (call.name != memory_tool_name) return refusal("The only tool is \"memory\".");

  ToolResult result = call_memory_tool(folder_, call.arguments);
  folder_.apply(result.changes);
  return result;
}

std::optional<Usage> ToolLoop::usage_with(const ModelReply& reply) const {
  if (!reply.usage) return std::nullopt;
  return Usage{
      .input_tokens = std::min(billed_.input_tokens + reply.usage->input_tokens, limits::count),
      .output_tokens = std::min(billed_.output_tokens + reply.usage->output_tokens, limits::count)};
}

std::vector<FileChange> ToolLoop::changes_to(const Folder& now) const {
  std::vector<FileChange> changes = start_.changes_to(folder_);
  if (!changes.empty() && !start_.changes_to(now).empty()) {
    throw Error(ErrorCode::conflict,
                "The files were changed while the model was editing them. Nothing was stored.");
  }
  return changes;
}

}  // namespace memory_lab
