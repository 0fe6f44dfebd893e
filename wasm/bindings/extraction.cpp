#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/store_room.hpp"
#include "core/base/limits.hpp"
#include "core/long_term/policies/writing/model_extraction.hpp"
#include "core/long_term/policies/writing/writes_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"
#include "wasm/bindings/long_term.hpp"

namespace memory_lab::bindings {
namespace {

using Extractions = std::vector<std::shared_ptr<ModelExtraction>>;

/// The arguments of the store's `add`.
struct Addition {
  std::vector<Message> messages;
  WritePolicy policy = WritePolicy::selective;
  Origin origin;
};

Addition addition_in(const std::string& json, const LongTermMemory& store, const std::string& now) {
  return read_arguments(json, [&](JsonObject& fields) {
    Addition given{.messages = fields.get("messages").list_of<Message>()};
    if (const auto write = fields.find("write")) given.policy = write->choice<WritePolicy>();
    given.origin.time = store.rules().clock(host_time(now));
    read_fields(fields, given.origin);
    return given;
  });
}

Js<Writes> add(LongTermMemory& store, const std::string& json, const std::string& now) {
  const auto [messages, policy, origin] = addition_in(json, store, now);
  check_room_in_store(store, messages, policy);
  return to_js(write_messages(store, messages, policy, origin, host_time(now)));
}

Js<Extractions> begin(const std::shared_ptr<LongTermMemory>& store, const std::string& json,
                      bool model_is_mock, const std::string& now) {
  const auto [messages, policy, origin] = addition_in(json, *store, now);
  Extractions begun;
  for (ModelExtraction& one : begin_extractions(store, messages, policy, origin, model_is_mock)) {
    begun.push_back(std::make_shared<ModelExtraction>(std::move(one)));
  }
  return to_array(begun);
}

std::optional<Js<ModelRequest>> request(const ModelExtraction& extraction) {
  const std::optional<ModelRequest> next = extraction.request();
  if (!next) return std::nullopt;
  return to_js(*next);
}

Js<Writes> finish(const ModelExtraction& extraction, const std::string& answer,
                  const std::string& now) {
  check_text(answer, "answer");
  return to_js(extraction.finish(answer, host_time(now)));
}

}  // namespace

void bind_extraction(const StoreClass& store) {
  using namespace emscripten;
  register_api_type<Writes>("Writes");
  register_type<Js<Extractions>>("Extraction[]");

  store.function("add(json, now)", guarded<add>);
  class_<ModelExtraction>("Extraction")
      .smart_ptr<std::shared_ptr<ModelExtraction>>("ExtractionPointer")
      .class_function("begin(store, json, modelIsMock, now)", guarded<begin>)
      .function("request", guarded<request>)
      .function("finish(answer, now)", guarded<finish>);
}

}  // namespace memory_lab::bindings
