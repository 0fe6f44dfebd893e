#include "core/long_term/recall/recall.hpp"

#include <string>
#include <utility>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/recall/recall_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::pair<std::string, RecallOptions> question_in(const std::string& arguments,
                                                  const std::string& now) {
  return read_arguments(arguments, [&](JsonObject& fields) {
    RecallOptions given{.time = host_time(now)};
    read_fields(fields, given);
    return std::pair(fields.get("query").text(), std::move(given));
  });
}

std::string hits(const LongTermMemory& store, const std::string& arguments,
                 const std::string& now) {
  const auto [query, options] = question_in(arguments, now);
  JsonWriter json;
  json.array([&] {
    for (const Ranked& candidate : find_best(store, query, options).best) {
      json.object([&] {
        json.field("id", candidate.id);
        json.field("text", store.find(candidate.id)->text);
        json.field("score", candidate.score);
        if (!store.find(candidate.id)->trusted()) json.field("trusted", false);
      });
    }
  });
  return std::move(json).take();
}

std::string explain(const LongTermMemory& store, const std::string& arguments,
                    const std::string& now) {
  const auto [query, options] = question_in(arguments, now);
  return to_json(recall(store, query, options));
}

}  // namespace

EMSCRIPTEN_BINDINGS(recall) {
  expose<hits>("recallHits");
  expose<explain>("explainRecall");
}

}  // namespace memory_lab::bindings
