#include "core/recall/recall.hpp"

#include <string>
#include <utility>

#include "core/recall/recall_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::string explain(const LongTermMemory& store, const std::string& arguments) {
  const auto [query, options] = read_arguments(arguments, [](JsonObject& fields) {
    RecallOptions given;
    read_fields(fields, given);
    return std::pair(fields.get("query").text(), std::move(given));
  });
  return to_json(recall(store, query, options));
}

}  // namespace

EMSCRIPTEN_BINDINGS(recall) { expose<explain>("explainRecall"); }

}  // namespace memory_lab::bindings
