#include <memory>
#include <string>
#include <utility>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/store/store_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

MemoryId id_argument(JsonObject& fields) { return id_named(fields.get("id").text()); }

std::shared_ptr<LongTermMemory> create(const std::string& arguments) {
  return std::make_shared<LongTermMemory>(
      StoreContents{.rules = arguments_as<StoreRules>(arguments)});
}

std::shared_ptr<LongTermMemory> load(const std::string& text) {
  return std::make_shared<LongTermMemory>(load_store(text));
}

std::string save(const LongTermMemory& store) { return save_store(store.contents()); }

std::string size(const LongTermMemory& store, const std::string& now) {
  return to_json(store.count({}, host_time(now)));
}

std::string rules(const LongTermMemory& store) { return to_json(store.rules()); }

std::string decisions(const LongTermMemory& store) { return to_json(store.log()); }

std::string store_time(const LongTermMemory& store, const std::string& now) {
  return to_json(store.rules().clock(host_time(now)));
}

void configure(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  store.configure(arguments_as(arguments, store.rules()), host_time(now));
}

std::string remember(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  const Instant time = host_time(now);
  Memory memory = read_arguments(arguments, [&](JsonObject& fields) {
    Memory given{.time = store.rules().clock(time)};
    read_new_memory(fields, given);
    return given;
  });
  return to_json(store.remember(std::move(memory), time));
}

std::string list(const LongTermMemory& store, const std::string& arguments,
                 const std::string& now) {
  return to_json(store.list(arguments_as<Filter>(arguments), host_time(now)));
}

void edit(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  const Memory* old = nullptr;
  Memory memory = read_arguments(arguments, [&](JsonObject& fields) {
    old = store.find(id_argument(fields));
    Memory changed = old == nullptr ? Memory{} : *old;
    read_new_memory(fields, changed);
    return changed;
  });
  // An edit redacts the journal, which one that changes nothing must not.
  if (old != nullptr && to_json(*old) == to_json(memory)) return;
  store.edit(std::move(memory), host_time(now));
}

std::string forget(LongTermMemory& store, const std::string& arguments, const std::string& now) {
  return to_json(store.forget(read_arguments(arguments, id_argument), host_time(now)) > 0);
}

std::string forget_all(LongTermMemory& store, const std::string& arguments,
                       const std::string& now) {
  const Filter filter = arguments_as(arguments, Filter{.status = Status::all});
  return to_json(store.forget(filter, host_time(now)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(store) {
  expose_handle<LongTermMemory>("LongTermHandle", "LongTermPointer");
  expose<create>("createLongTerm");
  expose<load>("loadLongTerm");
  expose<save>("saveLongTerm");
  expose<size>("longTermSize");
  expose<rules>("storeRules");
  expose<decisions>("storeLog");
  expose<store_time>("storeTime");
  expose<configure>("configureStore");
  expose<remember>("remember");
  expose<list>("listMemories");
  expose<edit>("editMemory");
  expose<forget>("forgetMemory");
  expose<forget_all>("forgetMemories");
}

}  // namespace memory_lab::bindings
