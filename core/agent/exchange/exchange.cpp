#include "core/agent/exchange/exchange.hpp"

#include <utility>

#include "core/agent/exchange/allotment.hpp"
#include "core/agent/exchange/prompt.hpp"
#include "core/base/limits.hpp"
#include "core/base/spacing.hpp"
#include "core/long_term/policies/reading/memory_lines.hpp"
#include "core/long_term/policies/reading/read_policies.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "core/model/mock/mock_answer.hpp"
#include "core/model/mock/mock_calls.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

Exchange::Exchange(const State& state, const Settings& settings, std::string message,
                   const Instant& time) {
  check_text(message, "message");
  const History& history = state.short_term->history();
  const StoreReader reader{.who = settings.agent.store,
                           .how = settings.agent.recall,
                           .time = time,
                           .opens_session = history.size() == 0};

  trace_.message = std::move(message);
  trace_.recall = read_for_prompt(*state.long_term, reader, trace_.message);
  trace_.loaded = {.turns = history.size(),
                   .tokens = history.tokens(0, history.size()),
                   .memories = trace_.recall.searched};

  const Allotment allotted = allot(settings, history, trace_.message, trace_.recall.hits);
  trace_.plan = allotted.report;
  trace_.token_budget = allotted.window.token_budget;
  trace_.window = state.short_term->select(allotted.window);
  summary_request_ = SummaryRequest::for_window(trace_.window, *state.short_term, allotted.window);

  opening_ = start_prompt(settings.agent.instructions, in_prompt_order(allotted.hits));
  opening_.request.memory_tool = settings.agent.files.memory_tool;
  if (settings.agent.files.memory_tool) tool_loop_.emplace(state.files);
  assemble();

  trace_.written.turns = {history.size(), history.size() + 1};
  trace_.written.store = plan_writes(settings.agent.store, trace_.message, history.turns());
}

void Exchange::assemble() {
  trace_.prompt = opening_;
  add_window(trace_.prompt, trace_.window);
  add_message(trace_.prompt, trace_.message);
}

void Exchange::settle_summary(const SummaryAttempt* attempt) {
  if (summary_request_ && attempt != nullptr) {
    attempt_ = *attempt;
    trace_.window = summary_request_->window_after(*attempt);
    assemble();
  }
  summary_request_.reset();
}

const ModelRequest* Exchange::request() const {
  if (summary_request_) return &summary_request_->request();
  if (stage_ == Stage::finished) return nullptr;
  return trace_.tool_rounds.empty() ? &trace_.prompt.request : &tool_loop_->request();
}

void Exchange::answer(ModelReply reply) {
  if (stage_ == Stage::finished) {
    throw Error(ErrorCode::conflict, "This exchange already has its reply.");
  }
  check_text(reply.text, "reply");
  check_text(reply.model, "model");
  if (summary_request_) {
    const SummaryAttempt attempt = summary_request_->judge(reply);
    return settle_summary(reply.is_mock ? nullptr : &attempt);
  }
  if (tool_loop_ && !reply.tool_calls.empty()) {
    return trace_.tool_rounds.push_back(tool_loop_->run(trace_.prompt.request, reply));
  }
  if (is_blank(reply.text)) {
    throw Error(ErrorCode::empty_reply, "The model sent an empty reply. Nothing was stored.");
  }
  if (reply.is_mock) {
    MockAnswer mock = ask_mock(trace_.prompt.parts, trace_.tool_rounds);
    if (mock.text == reply.text) trace_.used = std::move(mock.used);
  }
  if (tool_loop_) reply.usage = tool_loop_->usage_with(reply);
  trace_.reply = std::move(reply);
  stage_ = Stage::finished;
}

void Exchange::finish_with_mock() {
  settle_summary(nullptr);
  if (stage_ == Stage::finished) return;
  while (tool_loop_) {
    std::vector<ToolCall> calls =
        mock_tool_calls(trace_.prompt.request.messages, trace_.tool_rounds);
    if (calls.empty()) break;
    answer({.tool_calls = std::move(calls)});
  }
  MockAnswer mock = ask_mock(trace_.prompt.parts, trace_.tool_rounds);
  trace_.reply = mock_reply(std::move(mock.text));
  trace_.used = std::move(mock.used);
  stage_ = Stage::finished;
}

}  // namespace memory_lab
