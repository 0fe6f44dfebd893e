#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/agent/follow_up.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/agent.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::shared_ptr<PendingExchange> begin(const Agent& agent, const std::string& json,
                                       const std::string& now) {
  const auto [message, time] = read_arguments(json, [&](JsonObject& fields) {
    return std::pair{fields.get("message").text(), time_option(fields, now)};
  });
  return std::make_shared<PendingExchange>(agent.begin(message, time));
}

std::optional<Js<ModelRequest>> next_request(const PendingExchange& pending) {
  const ModelRequest* request = pending.exchange.request();
  if (request == nullptr) return std::nullopt;
  return to_js(*request);
}

void answer(PendingExchange& pending, const std::string& json) {
  pending.exchange.answer(read_arguments(
      json, [](JsonObject& fields) { return fields.get("reply").as<ModelReply>(); }));
}

std::string answer_with_mock(PendingExchange& pending) {
  pending.exchange.finish_with_mock();
  return pending.exchange.trace().reply.text;
}

Js<Trace> commit(Agent& agent, const PendingExchange& pending) {
  return to_js(agent.commit(pending));
}

std::shared_ptr<ModelExtraction> extraction(const Agent& agent, const PendingExchange& committed,
                                            std::size_t turn) {
  std::optional<ModelExtraction> begun = extraction_after(agent, committed, turn);
  return begun ? std::make_shared<ModelExtraction>(*std::move(begun)) : nullptr;
}

Js<std::vector<std::string>> consent(Agent& agent, std::size_t turn, const std::string& now) {
  return id_array(remember_held(agent, turn, host_time(now)));
}

Js<Trace> preview_message(const Agent& agent, const std::string& json, const std::string& now) {
  Settings settings = agent.state().settings();
  std::string message = read_arguments(json, [&](JsonObject& fields) {
    read_fields(fields, settings);
    return fields.get("message").text();
  });
  return to_js(preview(agent.state(), settings, std::move(message), host_time(now)));
}

std::optional<Js<Trace>> explain_turn(const Agent& agent, std::size_t turn) {
  const std::optional<Trace> trace = explain(agent, turn);
  if (!trace) return std::nullopt;
  return to_js(*trace);
}

std::optional<Js<Trace>> explain_what_if(const Agent& agent, std::size_t turn,
                                         const std::string& json) {
  // Bad overrides are refused even if there is no such exchange.
  arguments_as<Settings>(json);
  const std::optional<Trace> trace =
      what_if(agent, turn, [&](Settings& settings) { settings = arguments_as(json, settings); });
  if (!trace) return std::nullopt;
  return to_js(*trace);
}

}  // namespace

void bind_exchange(const AgentClass& agent) {
  using namespace emscripten;
  register_api_type<Trace>("Trace");
  register_optional<Js<Trace>>();

  class_<PendingExchange>("Exchange")
      .smart_ptr<std::shared_ptr<PendingExchange>>("ExchangePointer")
      .function("request", guarded<next_request>)
      .function("answer(json)", guarded<answer>)
      .function("answerWithMock", guarded<answer_with_mock>);

  agent.function("begin(json, now)", guarded<begin>, never_null)
      .function("commit(exchange)", guarded<commit>)
      .function("extractionAfter(exchange, turn)", guarded<extraction>)
      .function("rememberHeld(turn, now)", guarded<consent>)
      .function("preview(json, now)", guarded<preview_message>)
      .function("explain(turn)", guarded<explain_turn>)
      .function("whatIf(turn, json)", guarded<explain_what_if>);
}

}  // namespace memory_lab::bindings
