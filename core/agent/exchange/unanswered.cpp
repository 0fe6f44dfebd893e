#include "core/agent/exchange/unanswered.hpp"

#include <cstddef>
#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/questions.hpp"
#include "core/model/mock/mock_answer.hpp"

namespace memory_lab {

bool is_unanswered(const Trace& trace) {
  constexpr std::size_t max_questions = 12;
  std::vector<Question> questions = questions_in(trace.message, max_questions);
  if (!trace.reply.is_mock) {
    std::erase_if(questions, [](const Question& question) {
      return question.topic == Topic::other && !contains(question.terms, "i|my|we|our");
    });
  }
  if (questions.empty()) return false;
  // Only the mock cites its sources, and it cites no memory file.
  const bool is_cited = trace.reply.is_mock && trace.tool_rounds.empty();
  const std::size_t sources =
      is_cited ? trace.used.size() : ask_mock(trace.prompt.parts, trace.tool_rounds).sources;
  return sources < questions.size();
}

}  // namespace memory_lab
