#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/model/message.hpp"
#include "core/model/request.hpp"
#include "core/short_term/history.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

enum class PartKind : std::uint8_t { instructions, memory, turn, message, summary };

struct PromptPart {
  PartKind kind = PartKind::message;
  Role role = Role::user;
  /// Exactly as sent. The parts that make up the system prompt are joined by newlines.
  std::string text;
  Tokens tokens = 0;
  /// The turn's place in the history.
  std::optional<std::size_t> turn;
  std::optional<MemoryId> memory_id;
};

/// All that the model will see: once as it is sent, and once in labelled parts.
struct Prompt {
  ModelRequest request;
  std::vector<PromptPart> parts;

  /// A prompt with nothing yet but its system prompt.
  static Prompt start(const std::string& instructions, std::span<const Memory> facts);
  void add_window(const Window& window);
  void add_message(const std::string& text);

  [[nodiscard]] Tokens tokens() const;
  [[nodiscard]] Tokens tokens(PartKind kind) const;
};

/// The instructions, then one line for each recalled fact.
std::string system_prompt(std::string instructions, std::span<const Memory> facts);

}  // namespace memory_lab
