#include "core/experiments/diagnosis/ablation.hpp"

#include <set>
#include <string>
#include <utility>

#include "core/model/mock/mock_answer.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

Trace without_parts(Trace trace, std::span<const std::size_t> removed, const History& history) {
  const Prompt whole = std::exchange(trace.prompt, {});
  std::set<std::size_t> parts;
  std::set<std::size_t> turns;
  for (const std::size_t place : removed) {
    if (place >= whole.parts.size() || whole.parts[place].kind == PartKind::message) {
      throw invalid_field("parts", "must name parts of the prompt, other than the message");
    }
    parts.insert(place);
    if (const auto turn = whole.parts[place].turn) {
      for (const std::size_t member : history.group_of(*turn)) turns.insert(member);
    }
  }

  // The parts of the system prompt come first, and each of the others is one message.
  const std::size_t system_parts = whole.parts.size() - whole.request.messages.size();
  ModelRequest& request = trace.prompt.request;
  for (std::size_t place = 0; place < whole.parts.size(); ++place) {
    const PromptPart& part = whole.parts[place];
    if (parts.contains(place) || (part.turn && turns.contains(*part.turn))) continue;
    trace.prompt.parts.push_back(part);
    if (place >= system_parts) {
      request.messages.push_back(whole.request.messages[place - system_parts]);
    } else {
      request.system += (request.system.empty() ? "" : "\n") + part.text;
    }
  }

  MockAnswer mock = ask_mock(trace.prompt.parts);
  trace.reply = mock_reply(std::move(mock.text));
  trace.used = std::move(mock.used);
  trace.written = {};
  return trace;
}

}  // namespace memory_lab
