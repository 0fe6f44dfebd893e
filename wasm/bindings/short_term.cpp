#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/json/settings_json.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/window_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::shared_ptr<ShortTermMemory> create(const std::string& json) {
  return std::make_shared<ShortTermMemory>(arguments_as<WindowSettings>(json));
}

std::size_t length(const ShortTermMemory& memory) { return memory.history().size(); }

Js<WindowSettings> settings(const ShortTermMemory& memory) { return to_js(memory.settings()); }

void configure(ShortTermMemory& memory, const std::string& json, const std::string& now) {
  memory.configure(arguments_as(json, memory.settings()), host_time(now));
}

void add(ShortTermMemory& memory, const std::string& json, const std::string& now) {
  const auto [turn, time] = read_arguments(json, [&](JsonObject& fields) {
    Message message;
    read_fields(fields, message);
    return std::pair(std::move(message), time_option(fields, now));
  });
  memory.add({turn}, time);
}

Js<std::vector<WindowTurn>> window(const ShortTermMemory& memory) {
  return to_js(memory.select(memory.settings()).turns);
}

Js<std::span<const Turn>> turns(const ShortTermMemory& memory, std::optional<std::size_t> from,
                                std::optional<std::size_t> to) {
  const std::span<const Turn> all = memory.history().turns();
  const std::size_t end = std::min(to.value_or(all.size()), all.size());
  return to_js(all.first(end).subspan(std::min(from.value_or(0), end)));
}

Js<std::vector<TurnRun>> runs(const ShortTermMemory& memory) {
  return to_array(memory.select(memory.settings()).runs);
}

std::size_t read_ahead(const ShortTermMemory& memory, std::size_t turns, const std::string& json) {
  return memory.read_ahead(arguments_as(json, memory.settings()).strategy, turns);
}

// `Tokens` has 64 bits, which JavaScript would get as a BigInt.
double tokens_of(const TurnRun& run) { return static_cast<double>(run.tokens); }
void set_tokens(TurnRun& run, double tokens) { run.tokens = static_cast<Tokens>(tokens); }

}  // namespace

EMSCRIPTEN_BINDINGS(short_term) {
  using namespace emscripten;
  register_api_type<WindowSettings>("WindowSettings");
  register_api_type<std::vector<WindowTurn>>("Turn[]");
  register_api_type<std::span<const Turn>>("Turn[]");
  register_type<Js<std::vector<TurnRun>>>("TurnRun[]");
  value_object<TurnRun>("TurnRun")
      .field("from", &TurnRun::from)
      .field("to", &TurnRun::to)
      .field("tokens", &tokens_of, &set_tokens)
      .field("fate", &TurnRun::fate)
      .field("reason", &TurnRun::reason);

  class_<ShortTermMemory>("ShortTermMemory")
      .smart_ptr<std::shared_ptr<ShortTermMemory>>("ShortTermMemoryPointer")
      .class_function("create(json)", guarded<create>, never_null)
      .property("length", &length)
      .function("settings", guarded<settings>)
      .function("configure(json, now)", guarded<configure>)
      .function("add(json, now)", guarded<add>)
      .function("window", guarded<window>)
      .function("turns(from, to)", guarded<turns>)
      .function("readAhead(turns, json)", guarded<read_ahead>)
      .function("runs", guarded<runs>);
}

}  // namespace memory_lab::bindings
