#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// Where a line of the prompt comes from, which decides how much the mock trusts it.
enum class LineSource : std::uint8_t { instructions, memory, summary, user, assistant, tool };

/// How the mock starts a sentence about what its prompt does not say.
inline constexpr std::string_view unknown_opening = "I don't know ";

struct MockLine {
  LineSource source = LineSource::user;
  std::string_view text;
  /// What the label of a recalled memory gives: a procedure's task, and the day when it was said.
  std::string_view task;
  std::string_view said_on;
};

/// Where the mock found a part of its answer: `value` is bytes `begin` to `end` of that line.
struct UsedSpan {
  std::size_t line = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The attribute, such as "name" or "sister's home". It is "quote" for a quoted sentence.
  std::string attribute;
  std::string value;
};

struct MockReply {
  std::string text;
  std::vector<UsedSpan> used;
};

/// Replies to the prompt's last line, using nothing but the prompt. The reply is never empty.
MockReply mock_reply(std::span<const MockLine> prompt);

}  // namespace memory_lab
