#include <string>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/text/tokens.hpp"
#include "core/language/revision.hpp"
#include "core/language/statements.hpp"
#include "core/long_term/curation/mentions.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

double tokens(const std::string& text) { return static_cast<double>(estimate_tokens(text)); }

Js<std::vector<Statement>> statements(const std::string& text) {
  check_text(text, "text");
  return to_array(statements_about_user(text));
}

Js<std::vector<Statement>> standing(const std::string& json) {
  return to_array(standing_statements(read_arguments(json, [](JsonObject& fields) {
    std::vector<std::string> messages;
    for (const JsonValue& item : fields.get("messages").items()) messages.push_back(item.text());
    return messages;
  })));
}

/// Reads only the words and the speaker of each memory, and lets its other fields pass.
std::vector<Memory> read_words(JsonObject& fields) {
  std::vector<Memory> memories;
  for (const JsonValue& item : fields.get("memories").items()) {
    JsonObject given = item.object();
    memories.push_back({.text = given.get("text").text()});
    if (const auto speaker = given.find("speaker")) memories.back().speaker = speaker->text();
    if (const auto value = given.find("value")) memories.back().own_details().value = value->text();
  }
  return memories;
}

bool mentions(const std::string& text, const std::string& json) {
  return mentions_any(text, read_arguments(json, read_words));
}

}  // namespace

EMSCRIPTEN_BINDINGS(language) {
  using namespace emscripten;
  register_type<Js<std::vector<Statement>>>("Statement[]");
  value_object<Statement>("Statement")
      .field("attribute", &Statement::attribute)
      .field("value", &Statement::value)
      .field("negated", &Statement::negated);

  function("estimateTokens(text)", guarded<tokens>);
  function("statementsAboutUser(text)", guarded<statements>);
  function("standingStatements(json)", guarded<standing>);
  function("mentions(text, json)", guarded<mentions>);
}

}  // namespace memory_lab::bindings
