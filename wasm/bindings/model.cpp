#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/exchange/mock_request.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

struct MockReply {
  std::string text;
  Js<std::vector<ToolCall>> tool_calls;
};

double request_tokens(const std::string& json) {
  return static_cast<double>(tokens_in(arguments_as<ModelRequest>(json)));
}

MockReply complete(const std::string& json) {
  ModelReply reply = complete_with_mock(arguments_as<ModelRequest>(json));
  return {.text = std::move(reply.text), .tool_calls = to_array(reply.tool_calls)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  using namespace emscripten;
  register_api_type<ModelRequest>("ModelRequest");
  register_optional<Js<ModelRequest>>();
  register_type<Js<std::vector<ToolCall>>>("ToolCall[]");
  value_object<ToolCall>("ToolCall")
      .field("id", &ToolCall::id)
      .field("name", &ToolCall::name)
      .field("arguments", &ToolCall::arguments);
  value_object<MockReply>("MockReply")
      .field("text", &MockReply::text)
      .field("toolCalls", &MockReply::tool_calls);

  constant("mockVersion", current_mock_version);
  function("estimateRequest(json)", guarded<request_tokens>);
  function("completeWithMock(json)", guarded<complete>);
}

}  // namespace memory_lab::bindings
