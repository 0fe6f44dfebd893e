#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/model.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

inline constexpr std::string_view mock_model_name = "mock";

struct MockAnswer {
  std::string text;
  std::vector<Citation> used;
  /// How many stretches it answered from, including those in memory files, which are not cited.
  std::size_t sources = 0;
};

/// The mock's reply to a prompt. It reads only roles and text, as any model would.
MockAnswer ask_mock(std::span<const PromptPart> parts, std::span<const ToolRound> rounds = {});

/// A reply with this text, marked as the mock's.
ModelReply mock_reply(std::string text);

}  // namespace memory_lab
