#include "memory_lab/model.hpp"

#include "core/base/text/tokens.hpp"

namespace memory_lab {

Tokens tokens_in(const ModelRequest& request) {
  Tokens total = request.system.empty() ? 0 : estimate_tokens(request.system);
  for (const Message& message : request.messages) total += tokens_in(message);
  for (const ToolRound& round : request.rounds) {
    total += tokens_in(Message{.content = round.text, .tool_calls = round.calls});
    for (const ToolResult& result : round.results) total += estimate_tokens(result.content);
  }
  return total;
}

}  // namespace memory_lab
