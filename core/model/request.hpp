#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/message.hpp"
#include "core/model/tool_round.hpp"

namespace memory_lab {

enum class Purpose : std::uint8_t { reply, summary, extraction };

/// What the core asks of a model. The host makes the call.
struct ModelRequest {
  Purpose purpose = Purpose::reply;
  std::string system;
  std::vector<Message> messages;
  /// The model may call the memory tool. `rounds` are its calls since the last message.
  bool memory_tool = false;
  std::vector<ToolRound> rounds;
};

/// The tokens that a provider billed.
struct Usage {
  std::size_t input_tokens = 0;
  std::size_t output_tokens = 0;
};

struct ModelReply {
  std::string text;
  /// The name of the model that wrote it.
  std::string model;
  std::optional<Usage> usage;
  std::vector<ToolCall> tool_calls;
};

/// The estimate for all that the request sends, less the definition of any tool.
Tokens tokens_in(const ModelRequest& request);

}  // namespace memory_lab
