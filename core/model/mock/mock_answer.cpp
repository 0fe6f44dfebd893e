#include "core/model/mock/mock_answer.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text/utf8.hpp"
#include "core/model/mock/mock_calls.hpp"
#include "core/model/mock/mock_model.hpp"
#include "core/model/prompt_text/memory_labels.hpp"
#include "core/model/prompt_text/summary_text.hpp"

namespace memory_lab {
namespace {

/// The prompt as lines for the mock, with the part and offset that each line came from.
struct PromptLines {
  struct Origin {
    std::size_t part = 0;
    std::size_t offset = 0;
  };

  std::vector<MockLine> lines;
  std::vector<Origin> origins;

  void add(LineSource source, std::string_view text, Origin origin) {
    lines.push_back({.source = source, .text = text});
    origins.push_back(origin);
  }

  void add_summary_lines(std::string_view text, std::size_t part) {
    for (const auto& [speaker, line] : lines_of_summary(text)) {
      const LineSource other = speaker == Role::tool ? LineSource::tool : LineSource::assistant;
      add(speaker == Role::user ? LineSource::summary : other, line,
          {.part = part, .offset = static_cast<std::size_t>(line.data() - text.data())});
    }
  }

  void add_system_lines(std::string_view text, std::size_t part) {
    if (is_summary(text)) return add_summary_lines(text, part);
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find('\n', start), text.size());
      const std::string_view line = text.substr(start, end - start);
      if (const auto label = label_of(line)) {
        lines.push_back(
            {.source = label->low_trust ? LineSource::tool : LineSource::memory,
             .text = line.substr(label->size, line.size() - label->size - label->suffix_size),
             .task = label->task,
             .said_on = label->said_on});
        origins.push_back({.part = part, .offset = start + label->size});
      } else {
        add(LineSource::instructions, line, {.part = part, .offset = start});
      }
      start = end + 1;
    }
  }
};

PromptLines lines_of(std::span<const PromptPart> parts, std::span<const ToolRound> rounds) {
  PromptLines prompt;
  // Lines from files count as older than the conversation. They belong to no part of the prompt.
  for (const auto line : lines_read(rounds))
    prompt.add(LineSource::memory, line, {.part = parts.size()});
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const std::string_view text = parts[place].text;
    switch (parts[place].role) {
      case Role::system:
        prompt.add_system_lines(text, place);
        break;
      case Role::user:
        prompt.add(LineSource::user, text, {.part = place});
        break;
      case Role::assistant:
        prompt.add(LineSource::assistant, text, {.part = place});
        break;
      case Role::tool:
        prompt.add(LineSource::tool, text, {.part = place});
        break;
    }
  }
  return prompt;
}

}  // namespace

MockAnswer ask_mock(std::span<const PromptPart> parts, std::span<const ToolRound> rounds) {
  const PromptLines prompt = lines_of(parts, rounds);
  MockReply reply = mock_reply(prompt.lines);

  MockAnswer answer{.text = std::move(reply.text), .sources = reply.used.size()};
  for (const UsedSpan& span : reply.used) {
    const auto [part, offset] = prompt.origins.at(span.line);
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

ModelReply mock_reply(std::string text) {
  return {.text = std::move(text), .model = std::string(mock_model_name), .is_mock = true};
}

}  // namespace memory_lab
