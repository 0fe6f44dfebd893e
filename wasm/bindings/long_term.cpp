#include "wasm/bindings/long_term.hpp"

#include <emscripten/emmalloc.h>

#include <cstddef>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/base/limits.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/store_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::shared_ptr<LongTermMemory> create(const std::string& json) {
  return std::make_shared<LongTermMemory>(StoreContents{.rules = arguments_as<StoreRules>(json)});
}

std::shared_ptr<LongTermMemory> load(const std::string& text) {
  return std::make_shared<LongTermMemory>(load_store(text));
}

std::string save(const LongTermMemory& store) { return save_store(store.contents()); }

std::size_t size(const LongTermMemory& store, const std::string& now) {
  return store.count({}, host_time(now));
}

Js<StoreRules> rules(const LongTermMemory& store) { return to_js(store.rules()); }

Js<std::span<const Decision>> decisions(const LongTermMemory& store) { return to_js(store.log()); }

std::string store_time(const LongTermMemory& store, const std::string& now) {
  return std::string(text_of(store.rules().clock(host_time(now))));
}

void configure(LongTermMemory& store, const std::string& json, const std::string& now) {
  store.configure(arguments_as(json, store.rules()), host_time(now));
}

void read_text_and_options(JsonObject& fields, Memory& memory) {
  memory.text = fields.get("text").text();
  read_memory_options(fields, memory);
}

std::string remember(LongTermMemory& store, const std::string& json, const std::string& now) {
  const Instant time = host_time(now);
  Memory memory = read_arguments(json, [&](JsonObject& fields) {
    Memory given{.time = store.rules().clock(time)};
    read_text_and_options(fields, given);
    return given;
  });
  return text_of(store.remember(std::move(memory), time));
}

using Texts = Js<std::vector<std::string>>;
using OptionalTexts = Js<std::vector<std::optional<std::string>>>;

/// Returns a memory that has these options and no text yet.
Memory memory_with(const std::string& json, const Instant& default_time) {
  return read_arguments(json, [&](JsonObject& fields) {
    Memory memory{.time = default_time};
    read_memory_options(fields, memory);
    return memory;
  });
}

Instant time_in(const emscripten::val& text) {
  const auto time = Instant::parse(text.as<std::string>());
  if (!time)
    throw invalid_field("time", "must be an ISO 8601 time, such as \"2026-03-01T09:30:00Z\"");
  return *time;
}

/// Each step by which the heap grows may start JavaScript's garbage collector, so it is grown in
/// one step. A short memory needs about this much room, with its entries in the indexes.
void grow_heap_for(std::size_t memories) {
  constexpr std::size_t bytes_per_memory = 640;
  emmalloc_free(emmalloc_malloc(memories * bytes_per_memory));
}

/// Reads a batch, which wasm/api/long-term/batch.ts describes.
std::list<Memory> read_batch(const Texts& texts, const OptionalTexts& times,
                             const OptionalTexts& options, const Instant& default_time) {
  const auto count = texts["length"].as<std::size_t>();
  if (count > limits::items) {
    throw Error(ErrorCode::too_large, "memories is longer than the limit of 200,000 items.",
                "memories");
  }
  grow_heap_for(count);
  std::list<Memory> memories;
  std::string json;
  Memory with_options;
  std::size_t total_bytes = 0;
  for (std::size_t index = 0; index < count; ++index) {
    try {
      if (const emscripten::val given = options[index]; !given.isUndefined()) {
        json = given.as<std::string>();
        with_options = memory_with(json, default_time);
      }
      Memory& memory = memories.emplace_back(with_options);
      memory.text = texts[index].as<std::string>();
      if (const emscripten::val time = times[index]; !time.isUndefined())
        memory.time = time_in(time);
      total_bytes += memory.text.size() + json.size();
    } catch (const Error& error) {
      throw error_in_batch(error, index);
    }
    check_file_size(total_bytes);
  }
  return memories;
}

Js<std::vector<std::string>> remember_all(LongTermMemory& store, const Texts& texts,
                                          const OptionalTexts& times, const OptionalTexts& options,
                                          const std::string& now) {
  const Instant time = host_time(now);
  return id_array(
      store.remember_all(read_batch(texts, times, options, store.rules().clock(time)), time));
}

Js<std::vector<Memory>> list(const LongTermMemory& store, const std::string& json,
                             const std::string& now) {
  return to_js(store.list(arguments_as<Filter>(json), host_time(now)));
}

void edit(LongTermMemory& store, const std::string& json, const std::string& now) {
  Memory memory = read_arguments(json, [&](JsonObject& fields) {
    const Memory* old = store.find(id_named(fields.get("id").text()));
    Memory changed = old == nullptr ? Memory{} : *old;
    if (fields.find("clearImportance")) changed.importance.reset();
    read_text_and_options(fields, changed);
    return changed;
  });
  store.edit(std::move(memory), host_time(now));
}

bool forget(LongTermMemory& store, const std::string& id, const std::string& now) {
  check_text(id, "id");
  return store.forget(id_named(id), host_time(now)) > 0;
}

std::vector<MemoryId> ids_in(const std::string& json) {
  return read_arguments(json, [](JsonObject& fields) {
    std::vector<MemoryId> ids;
    for (const JsonValue& id : fields.get("ids").items()) ids.push_back(id_named(id.text()));
    return ids;
  });
}

std::size_t forget_each(LongTermMemory& store, const std::string& json, const std::string& now) {
  return store.forget(ids_in(json), host_time(now));
}

Js<std::vector<Memory>> would_forget(const LongTermMemory& store, const std::string& json,
                                     const std::string& now) {
  const Instant time = host_time(now);
  std::vector<Memory> memories;
  for (const MemoryId id : store.would_forget(ids_in(json), time)) {
    memories.push_back(store.copy_of(*store.find(id), time));
  }
  return to_js(memories);
}

struct Triple {
  std::string subject;
  std::string attribute;
  std::string value;
  bool negated = false;
};

Js<std::vector<Triple>> triples(const LongTermMemory& store, const std::string& id) {
  check_text(id, "id");
  std::vector<Triple> found;
  const Memory* fact = store.find(id_named(id));
  if (fact == nullptr || fact->kind != MemoryKind::fact) return to_array(found);
  for (const Assertion& said : assertions_of(*fact)) {
    if (!said.is_believed()) continue;
    found.push_back({.subject = said.subject.empty() ? std::string(the_user) : said.subject,
                     .attribute = said.attribute,
                     .value = said.value,
                     .negated = said.negated});
  }
  return to_array(found);
}

std::size_t forget_all(LongTermMemory& store, const std::string& json, const std::string& now) {
  return store.forget(arguments_as(json, Filter{.status = Status::all}), host_time(now));
}

}  // namespace

EMSCRIPTEN_BINDINGS(long_term) {
  register_api_type<StoreRules>("StoreRules");
  register_api_type<std::span<const Decision>>("Decision[]");
  register_api_type<std::vector<Memory>>("Memory[]");
  emscripten::register_type<OptionalTexts>("(string | undefined)[]");
  emscripten::register_type<Js<std::vector<Triple>>>("Triple[]");
  emscripten::value_object<Triple>("Triple")
      .field("subject", &Triple::subject)
      .field("attribute", &Triple::attribute)
      .field("value", &Triple::value)
      .field("negated", &Triple::negated);

  const StoreClass store("LongTermMemory");
  store.smart_ptr<std::shared_ptr<LongTermMemory>>("LongTermMemoryPointer")
      .class_function("create(json)", guarded<create>, never_null)
      .class_function("load(text)", guarded<load>, never_null)
      .function("save", guarded<save>)
      .function("size(now)", guarded<size>)
      .function("rules", guarded<rules>)
      .function("log", guarded<decisions>)
      .function("time(now)", guarded<store_time>)
      .function("configure(json, now)", guarded<configure>)
      .function("remember(json, now)", guarded<remember>)
      .function("rememberAll(texts, times, options, now)", guarded<remember_all>)
      .function("list(json, now)", guarded<list>)
      .function("triples(id)", guarded<triples>)
      .function("edit(json, now)", guarded<edit>)
      .function("forget(id, now)", guarded<forget>)
      .function("forgetEach(json, now)", guarded<forget_each>)
      .function("wouldForget(json, now)", guarded<would_forget>)
      .function("forgetAll(json, now)", guarded<forget_all>);
  bind_recall(store);
  bind_extraction(store);
}

}  // namespace memory_lab::bindings
