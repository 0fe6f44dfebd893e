#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/agent/exchange/allotment.hpp"
#include "core/agent/exchange/mock_answer.hpp"
#include "core/agent/exchange/prompt.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "core/long_term/recall/recall.hpp"
#include "core/model/message.hpp"
#include "core/model/request.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

/// Everything that the core decided in one exchange, in the order in which it did so.
struct Trace {
  struct Loaded {
    std::size_t turns = 0;
    Tokens tokens = 0;
    std::size_t memories = 0;
  };

  struct Written {
    std::vector<std::size_t> turns;
    ExchangeWrites store;
  };

  std::string message;
  Loaded loaded;
  Tokens token_budget = 0;
  std::optional<PlanReport> plan;
  Window window;
  Recall recall;
  Prompt prompt;
  /// The calls of the memory tool that came between the prompt and the reply.
  std::vector<ToolRound> tool_rounds;
  ModelReply reply;
  /// Empty unless the mock replied.
  std::vector<Citation> used;
  Written written;
  /// The exchange recalled a memory since forgotten or edited, so this is not its exact prompt.
  bool redacted = false;
};

}  // namespace memory_lab
