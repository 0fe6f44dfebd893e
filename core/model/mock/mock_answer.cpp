#include "core/model/mock/mock_answer.hpp"

#include <algorithm>
#include <utility>

#include "core/agent/exchange/mock_request.hpp"
#include "core/base/text/utf8.hpp"
#include "core/long_term/policies/reading/memory_lines.hpp"
#include "core/model/mock/mock_calls.hpp"
#include "core/model/mock/mock_model.hpp"
#include "core/model/prompt_text/summary_text.hpp"

namespace memory_lab {
namespace {

/// The prompt as the mock takes it, and the way back from each line to its part.
struct Reading {
  struct Origin {
    std::size_t part = 0;
    std::size_t offset = 0;
  };

  std::vector<MockLine> lines;
  std::vector<Origin> origins;

  void add(Voice voice, std::string_view text, Origin origin) {
    lines.push_back({.voice = voice, .text = text});
    origins.push_back(origin);
  }

  void add_summary_lines(std::string_view text, std::size_t part) {
    for (const auto& [speaker, line] : lines_of_summary(text)) {
      const Voice other = speaker == Role::tool ? Voice::tool : Voice::assistant;
      add(speaker == Role::user ? Voice::summary : other, line,
          {.part = part, .offset = static_cast<std::size_t>(line.data() - text.data())});
    }
  }

  void add_system_lines(std::string_view text, std::size_t part) {
    if (is_summary(text)) return add_summary_lines(text, part);
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find('\n', start), text.size());
      Voice voice = Voice::instructions;
      if (const auto label = label_of(text.substr(start, end - start))) {
        start += label->size;
        voice = label->second_hand ? Voice::tool : Voice::memory;
      }
      add(voice, text.substr(start, end - start), {.part = part, .offset = start});
      start = end + 1;
    }
  }
};

Reading read(std::span<const PromptPart> parts, std::span<const ToolRound> rounds) {
  Reading reading;
  // What was read from files is older than the conversation, and lies in no part.
  for (const auto line : lines_read(rounds))
    reading.add(Voice::memory, line, {.part = parts.size()});
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const std::string_view text = parts[place].text;
    switch (parts[place].role) {
      case Role::system:
        reading.add_system_lines(text, place);
        break;
      case Role::user:
        reading.add(Voice::user, text, {.part = place});
        break;
      case Role::assistant:
        reading.add(Voice::assistant, text, {.part = place});
        break;
      case Role::tool:
        reading.add(Voice::tool, text, {.part = place});
        break;
    }
  }
  return reading;
}

}  // namespace

MockAnswer ask_mock(std::span<const PromptPart> parts, std::span<const ToolRound> rounds) {
  const Reading reading = read(parts, rounds);
  MockReply reply = mock_reply(reading.lines);

  MockAnswer answer{.text = std::move(reply.text)};
  for (const UsedSpan& span : reply.used) {
    const auto [part, offset] = reading.origins.at(span.line);
    if (part == parts.size()) continue;
    const std::string_view text = parts[part].text;
    const bool is_quote = span.attribute == "quote";
    answer.used.push_back({.part = part,
                           .start = utf16_length(text.substr(0, offset + span.begin)),
                           .end = utf16_length(text.substr(0, offset + span.end)),
                           .attribute = is_quote ? "" : span.attribute,
                           .value = is_quote ? "" : span.value});
  }
  return answer;
}

std::string ask_mock(const ModelRequest& request) {
  if (request.purpose == Purpose::summary) return mock_summary(request);
  std::vector<PromptPart> parts;
  parts.reserve(request.messages.size() + 1);
  parts.push_back({.role = Role::system, .text = request.system});
  for (const Message& message : request.messages) {
    parts.push_back({.role = message.role, .text = message.content});
  }
  return ask_mock(parts, request.rounds).text;
}

ModelReply mock_reply(std::string text) {
  return {.text = std::move(text), .model = std::string(mock_model_name), .is_mock = true};
}

ModelReply complete_with_mock(const ModelRequest& request) {
  ModelReply reply = mock_reply("");
  if (request.memory_tool && !request.messages.empty()) {
    reply.tool_calls = mock_tool_calls(request.messages.back().content, request.rounds);
  }
  if (reply.tool_calls.empty()) reply.text = ask_mock(request);
  return reply;
}

}  // namespace memory_lab
