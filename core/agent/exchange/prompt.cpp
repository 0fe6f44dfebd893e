#include "core/agent/exchange/prompt.hpp"

#include <utility>

#include "core/base/text/tokens.hpp"
#include "core/long_term/policies/reading/memory_lines.hpp"

namespace memory_lab {
namespace {

PromptPart part_of(PartKind kind, Role role, std::string text) {
  const Tokens tokens = estimate_tokens(text);
  return {.kind = kind, .role = role, .text = std::move(text), .tokens = tokens};
}

}  // namespace

// clang-format off: the lesson shows this function, and it must fit a phone.
/// The instructions, then one line for each recalled fact.
std::string system_prompt(
    std::string instructions,
    std::span<const Memory> facts) {
  std::string prompt = std::move(instructions);
  for (const Memory& fact : facts) {
    if (!prompt.empty()) prompt += '\n';
    prompt += fact_line(fact);
  }
  return prompt;
}
// clang-format on

Prompt start_prompt(const std::string& instructions, std::span<const Memory> facts) {
  Prompt prompt{.request = {.system = system_prompt(instructions, facts)}};
  if (!instructions.empty()) {
    prompt.parts.push_back(part_of(PartKind::instructions, Role::system, instructions));
  }
  for (const Memory& fact : facts) {
    prompt.parts.push_back(part_of(PartKind::memory, Role::system, fact_line(fact)));
    prompt.parts.back().memory_id = fact.id;
  }
  return prompt;
}

void add_window(Prompt& prompt, const Window& window) {
  for (const auto& [turn, place] : window.turns) {
    prompt.request.messages.push_back(turn.message);
    prompt.parts.push_back({.kind = place ? PartKind::turn : PartKind::summary,
                            .role = turn.message.role,
                            .text = turn.message.content,
                            .tokens = turn.tokens,
                            .turn = place});
  }
}

void add_message(Prompt& prompt, const std::string& text) {
  prompt.request.messages.push_back({.role = Role::user, .content = text});
  prompt.parts.push_back(part_of(PartKind::message, Role::user, text));
}

Tokens Prompt::tokens() const {
  Tokens total = 0;
  for (const PromptPart& part : parts) total += part.tokens;
  return total;
}

Tokens Prompt::tokens(PartKind kind) const {
  Tokens total = 0;
  for (const PromptPart& part : parts) {
    if (part.kind == kind) total += part.tokens;
  }
  return total;
}

}  // namespace memory_lab
