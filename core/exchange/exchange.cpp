#include "core/exchange/exchange.hpp"

#include <map>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/exchange/mock_answer.hpp"
#include "core/limits.hpp"
#include "core/spacing.hpp"

namespace memory_lab {
namespace {

/// A model takes the later of two lines that disagree for the newer, so facts go in by age.
std::vector<Memory> oldest_first(const std::vector<Hit>& hits) {
  std::map<std::pair<Instant, MemoryId>, const Memory*> by_age;
  for (const Hit& hit : hits) by_age[{hit.memory.time, hit.memory.id}] = &hit.memory;
  std::vector<Memory> facts;
  facts.reserve(hits.size());
  for (const auto& [age, memory] : by_age) facts.push_back(*memory);
  return facts;
}

}  // namespace

Exchange::Exchange(const State& state, const Settings& settings, std::string message) {
  check_text(message, "message");
  const History& history = state.short_term->history();
  const RecallOptions options{.search = settings.agent.recall.search,
                              .scope = {.user_id = settings.agent.store.user_id}};

  trace_.message = std::move(message);
  trace_.loaded = {.turns = history.size(),
                   .tokens = history.tokens(0, history.size()),
                   .memories = state.long_term->count(options.scope)};

  trace_.recall = recall(*state.long_term, trace_.message, options);
  const Allotment allotted = allot(settings, history, trace_.message, trace_.recall.hits);
  trace_.plan = allotted.report;
  trace_.token_budget = allotted.window.token_budget;
  trace_.window = state.short_term->select(allotted.window);
  summary_request_ = SummaryRequest::for_window(trace_.window, *state.short_term, allotted.window);

  opening_ = Prompt::start(settings.agent.instructions, oldest_first(allotted.hits));
  assemble();

  trace_.written.turns = {history.size(), history.size() + 1};
}

void Exchange::assemble() {
  trace_.prompt = opening_;
  trace_.prompt.add_window(trace_.window);
  trace_.prompt.add_message(trace_.message);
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
  return stage_ == Stage::awaiting_reply ? &trace_.prompt.request : nullptr;
}

void Exchange::answer(ModelReply reply) {
  if (stage_ == Stage::finished) {
    throw Error(ErrorCode::conflict, "This exchange already has its reply.");
  }
  check_text(reply.text, "reply");
  check_text(reply.model, "model");
  if (summary_request_) {
    const SummaryAttempt attempt = summary_request_->judge(reply);
    return settle_summary(reply.model == mock_model_name ? nullptr : &attempt);
  }
  if (is_blank(reply.text)) {
    throw Error(ErrorCode::empty_reply, "The model sent an empty reply. Nothing was stored.");
  }
  if (reply.model == mock_model_name) {
    MockAnswer mock = ask_mock(trace_.prompt.parts);
    if (mock.text == reply.text) trace_.used = std::move(mock.used);
  }
  trace_.reply = std::move(reply);
  stage_ = Stage::finished;
}

void Exchange::finish_with_mock() {
  settle_summary(nullptr);
  if (stage_ == Stage::finished) return;
  MockAnswer mock = ask_mock(trace_.prompt.parts);
  trace_.reply = {.text = std::move(mock.text), .model = std::string(mock_model_name)};
  trace_.used = std::move(mock.used);
  stage_ = Stage::finished;
}

}  // namespace memory_lab
