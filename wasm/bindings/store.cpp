#include <memory>
#include <string>
#include <utility>

#include "core/checkpoint/checkpoint.hpp"
#include "core/store/long_term_memory.hpp"
#include "core/store/store_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

/// Text that spells no id names no memory, and neither does the id 0.
MemoryId id_argument(JsonObject& fields) {
  return MemoryId::parse(fields.get("id").text()).value_or(MemoryId{});
}

std::shared_ptr<LongTermMemory> create() { return std::make_shared<LongTermMemory>(); }

std::shared_ptr<LongTermMemory> load(const std::string& text) {
  return std::make_shared<LongTermMemory>(load_store(text));
}

std::string save(const LongTermMemory& store) { return save_store(store.contents()); }

std::string size(const LongTermMemory& store) { return to_json(store.contents().memories.size()); }

std::string remember(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  const Instant time = host_time(now);
  Memory memory = read_arguments(arguments, [&](JsonObject& fields) {
    Memory given{.time = time};
    read_new_memory(fields, given);
    return given;
  });
  return to_json(store.remember(std::move(memory), time));
}

std::string list(const LongTermMemory& store, const std::string& arguments) {
  return to_json(store.list(arguments_as<ScopeFilter>(arguments)));
}

void edit(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  const auto [id, text] = read_arguments(arguments, [](JsonObject& fields) {
    return std::pair{id_argument(fields), fields.get("text").text()};
  });
  store.edit(id, text, host_time(now));
}

std::string forget(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  return to_json(store.forget(read_arguments(arguments, id_argument), host_time(now)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(store) {
  expose_handle<LongTermMemory>("LongTermHandle", "LongTermPointer");
  expose<create>("createLongTerm");
  expose<load>("loadLongTerm");
  expose<save>("saveLongTerm");
  expose<size>("longTermSize");
  expose<remember>("remember");
  expose<list>("listMemories");
  expose<edit>("editMemory");
  expose<forget>("forgetMemory");
}

}  // namespace memory_lab::bindings
