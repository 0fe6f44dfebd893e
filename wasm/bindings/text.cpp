#include <string>
#include <utility>

#include "core/base/json/writer.hpp"
#include "core/base/limits.hpp"
#include "core/base/text/tokens.hpp"
#include "core/language/statements.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::string tokens(const std::string& text) { return to_json(estimate_tokens(text)); }

std::string request_tokens(const std::string& arguments) {
  return to_json(tokens_in(arguments_as<ModelRequest>(arguments)));
}

std::string statements_about_user(const std::string& text) {
  check_text(text, "text");
  JsonWriter json;
  json.array([&] {
    for (const Statement& statement : statements_in(text)) {
      if (!statement.subject.empty()) continue;
      json.object([&] {
        json.field("attribute", statement.attribute);
        json.field("value", statement.value);
        json.field("negated", statement.negated);
      });
    }
  });
  return std::move(json).take();
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  expose<tokens>("estimateTokens");
  expose<request_tokens>("estimateRequest");
  expose<statements_about_user>("statementsIn");
}

}  // namespace memory_lab::bindings
