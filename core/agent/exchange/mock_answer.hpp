#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/agent/exchange/prompt.hpp"
#include "core/model/request.hpp"

namespace memory_lab {

inline constexpr std::string_view mock_model_name = "mock";

/// A stretch of one part of the prompt that the mock answered from.
struct Citation {
  std::size_t part = 0;
  /// In UTF-16 code units, as a page counts.
  std::size_t start = 0;
  std::size_t end = 0;
  /// Both are empty for a quoted line.
  std::string attribute;
  std::string value;
};

struct MockAnswer {
  std::string text;
  std::vector<Citation> used;
};

/// The mock's reply to a prompt. It reads only roles and text, as any model would.
MockAnswer ask_mock(std::span<const PromptPart> parts, std::span<const ToolRound> rounds = {});

/// The same reply, from the prompt as it is sent.
std::string ask_mock(const ModelRequest& request);

}  // namespace memory_lab
