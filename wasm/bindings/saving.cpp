#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "core/agent/agent.hpp"
#include "core/experiments/crash/crash.hpp"
#include "core/long_term/store/store_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::string crash(const Agent& agent, const std::string& arguments) {
  SavePolicy policy = agent.state().agent_settings.store.save;
  const std::size_t delay = read_arguments(arguments, [&](JsonObject& fields) {
    if (const auto save = fields.find("save")) policy = save->choice<SavePolicy>();
    const auto given = fields.find("afterMs");
    return given ? given->count() : 0;
  });
  const CrashLoss loss =
      simulate_crash(agent.journal().events(), policy, static_cast<std::int64_t>(delay));
  JsonWriter json;
  json.object([&] {
    json.field("save", loss.policy);
    json.field("diskWrites", loss.disk_writes);
    json.field("lost", loss.lost);
  });
  return std::move(json).take();
}

}  // namespace

EMSCRIPTEN_BINDINGS(saving) { expose<crash>("simulateCrash"); }

}  // namespace memory_lab::bindings
