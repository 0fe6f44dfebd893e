#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/agent/agent.hpp"
#include "core/agent/exchange/mock_answer.hpp"
#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/agent/state/state_json.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::shared_ptr<PendingExchange> begin(const Agent& agent, const std::string& arguments,
                                       const std::string& now) {
  const auto [message, time] = read_arguments(arguments, [&](JsonObject& fields) {
    return std::pair{fields.get("message").text(), time_option(fields, now)};
  });
  return std::make_shared<PendingExchange>(agent.begin(message, time));
}

std::string next_request(const PendingExchange& pending) {
  const ModelRequest* request = pending.exchange.request();
  return request == nullptr ? "null" : to_json(*request);
}

void answer(PendingExchange& pending, const std::string& arguments) {
  pending.exchange.answer(read_arguments(
      arguments, [](JsonObject& fields) { return fields.get("reply").as<ModelReply>(); }));
}

std::string answer_with_mock(PendingExchange& pending) {
  pending.exchange.finish_with_mock();
  return to_json(pending.exchange.trace().reply.text);
}

std::string commit(Agent& agent, const PendingExchange& pending) {
  return to_json(agent.commit(pending));
}

std::string preview_message(const Agent& agent, const std::string& arguments,
                            const std::string& now) {
  Settings settings = agent.state().settings();
  std::string message = read_arguments(arguments, [&](JsonObject& fields) {
    read_fields(fields, settings);
    return fields.get("message").text();
  });
  return to_json(preview(agent.state(), settings, std::move(message), host_time(now)));
}

std::string json_or_null(const std::optional<Trace>& trace) {
  return trace ? to_json(*trace) : "null";
}

std::string explain_turn(const Agent& agent, const std::string& arguments) {
  return json_or_null(explain(agent, count_argument(arguments, "turn")));
}

std::string explain_what_if(const Agent& agent, const std::string& arguments,
                            const std::string& overrides) {
  // Bad overrides are refused even if there is no such exchange.
  arguments_as<Settings>(overrides);
  return json_or_null(what_if(agent, count_argument(arguments, "turn"), [&](Settings& settings) {
    settings = arguments_as(overrides, settings);
  }));
}

std::string mock_reply_to(const std::string& arguments) {
  return to_json(ask_mock(arguments_as<ModelRequest>(arguments)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(exchange) {
  expose_handle<PendingExchange>("ExchangeHandle", "ExchangePointer");
  expose<begin>("beginExchange");
  expose<next_request>("nextRequest");
  expose<answer>("answerRequest");
  expose<answer_with_mock>("answerWithMock");
  expose<commit>("commitExchange");
  expose<preview_message>("preview");
  expose<explain_turn>("explainTurn");
  expose<explain_what_if>("explainWhatIf");
  expose<mock_reply_to>("mockReply");
}

}  // namespace memory_lab::bindings
