#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "core/long_term/policies/writing/model_extraction.hpp"
#include "core/long_term/policies/writing/writes_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

Origin origin_in(JsonObject& fields, const Records& store, const std::string& now) {
  Origin origin{.time = store.rules().clock(host_time(now))};
  read_fields(fields, origin);
  return origin;
}

std::string add(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  std::vector<Message> messages;
  WritePolicy policy = WritePolicy::selective;
  Origin origin = read_arguments(arguments, [&](JsonObject& fields) {
    messages = fields.get("messages").list_of<Message>();
    if (const auto write = fields.find("write")) policy = write->choice<WritePolicy>();
    return origin_in(fields, store, now);
  });
  return to_json(write_messages(store, messages, policy, std::move(origin), host_time(now)));
}

std::shared_ptr<ModelExtraction> extraction_of(std::shared_ptr<LongTermMemory> store,
                                               const std::string& arguments,
                                               const std::string& now) {
  return read_arguments(arguments, [&](JsonObject& fields) {
    return std::make_shared<ModelExtraction>(store, fields.get("message").text(),
                                             origin_in(fields, *store, now));
  });
}

std::shared_ptr<ModelExtraction> extraction_after(const Agent& agent,
                                                  const PendingExchange& pending,
                                                  std::size_t turn) {
  const auto& store = agent.state().long_term;
  const Trace& trace = pending.exchange.trace();
  return std::make_shared<ModelExtraction>(
      store, trace.message, origin_of(trace.written.store.settings, *store, turn, pending.time));
}

std::string request_of(const ModelExtraction& extraction) {
  const auto request = extraction.request();
  return request ? to_json(*request) : "null";
}

std::string finish(const ModelExtraction& extraction, const std::string& arguments,
                   const std::string& now) {
  const std::string answer =
      read_arguments(arguments, [](JsonObject& fields) { return fields.get("answer").text(); });
  return to_json(extraction.finish(answer, host_time(now)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(store_writing) {
  expose_handle<ModelExtraction>("ExtractionHandle", "ExtractionPointer");
  expose<add>("addMessages");
  expose<extraction_of>("extractionOf");
  expose<extraction_after>("extractionAfter");
  expose<request_of>("extractionRequest");
  expose<finish>("finishExtraction");
}

}  // namespace memory_lab::bindings
