#include "core/agent/exchange/mock_request.hpp"

#include <vector>

#include "core/base/spacing.hpp"
#include "core/model/mock/mock_answer.hpp"
#include "core/model/mock/mock_calls.hpp"
#include "core/model/prompt_text/summary_text.hpp"
#include "core/short_term/summary/extract.hpp"
#include "core/short_term/summary/summary_request.hpp"

namespace memory_lab {
namespace {

std::string mock_summary(const ModelRequest& request) {
  History history;
  for (const Message& message : request.messages) {
    for (const auto& [speaker, text] : lines_of_summary(message.content)) {
      if (!text.ends_with(':')) history.append({.role = speaker, .content = std::string(text)});
    }
  }
  SentenceIndex sentences;
  sentences.update(history.turns());
  std::string summary;
  for (const Quotation& quotation :
       extract(sentences, 0, history.size(), characters_in(max_summary_input), history.size())) {
    if (quotation.is_key_fact) summary += quotation.text + ' ';
  }
  return one_line(summary);
}

}  // namespace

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

ModelReply complete_with_mock(const ModelRequest& request) {
  ModelReply reply = mock_reply("");
  if (request.memory_tool && !request.messages.empty()) {
    reply.tool_calls = mock_tool_calls(request.messages, request.rounds);
  }
  if (reply.tool_calls.empty()) reply.text = ask_mock(request);
  return reply;
}

}  // namespace memory_lab
