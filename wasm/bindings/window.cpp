#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/window_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::shared_ptr<ShortTermMemory> create(const std::string& arguments) {
  return std::make_shared<ShortTermMemory>(arguments_as<WindowSettings>(arguments));
}

std::string length(const ShortTermMemory& memory) { return to_json(memory.history().size()); }

std::string settings(const ShortTermMemory& memory) { return to_json(memory.settings()); }

void configure(ShortTermMemory& memory, const std::string& arguments, const std::string& now) {
  memory.configure(arguments_as(arguments, memory.settings()), host_time(now));
}

void add(ShortTermMemory& memory, const std::string& arguments, const std::string& now) {
  const auto [turn, time] = read_arguments(arguments, [&](JsonObject& fields) {
    Message message;
    read_fields(fields, message);
    return std::pair(std::move(message), time_option(fields, now));
  });
  memory.add({turn}, time);
}

std::string window(const ShortTermMemory& memory) {
  return to_json(memory.select(memory.settings()).turns);
}

std::string turns(const ShortTermMemory& memory, const std::string& arguments) {
  const auto all = memory.history().turns();
  return to_json(read_arguments(arguments, [&](JsonObject& fields) {
    const auto from = fields.find("from");
    const auto to = fields.find("to");
    const std::size_t end = to ? std::min(to->count(), all.size()) : all.size();
    return all.first(end).subspan(from ? std::min(from->count(), end) : 0);
  }));
}

std::string runs(const ShortTermMemory& memory) {
  return to_json(memory.select(memory.settings()).runs);
}

}  // namespace

EMSCRIPTEN_BINDINGS(window) {
  expose_handle<ShortTermMemory>("ShortTermHandle", "ShortTermPointer");
  expose<create>("createShortTerm");
  expose<length>("shortTermLength");
  expose<settings>("shortTermSettings");
  expose<configure>("configureShortTerm");
  expose<add>("addTurn");
  expose<window>("windowTurns");
  expose<turns>("historyTurns");
  expose<runs>("windowRuns");
}

}  // namespace memory_lab::bindings
