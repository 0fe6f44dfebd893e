#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "core/agent/state/state_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "core/short_term/window_json.hpp"
#include "wasm/bindings/boundary.hpp"

// A memory that outlives its agent is parked as text until its next use: see wasm/api/handle.ts.
// That is done only if it is quick and nobody can tell, so the memory must be small and unshared.

namespace memory_lab::bindings {
namespace {

constexpr std::size_t max_parked_items = 2000;

std::optional<std::string> text_if_readable(JsonWriter json) {
  std::string text = std::move(json).take();
  if (text.size() > limits::file_bytes) return std::nullopt;
  return text;
}

std::optional<std::string> park_conversation(const std::shared_ptr<ShortTermMemory>& memory) {
  if (memory.use_count() > 1 || memory->history().size() > max_parked_items) return std::nullopt;
  JsonWriter json;
  json.object([&] {
    write_fields(json, memory->settings());
    write_fields(json, memory->conversation());
  });
  return text_if_readable(std::move(json));
}

std::shared_ptr<ShortTermMemory> restore_conversation(const std::string& text) {
  return read_arguments(text, [](JsonObject& fields) {
    WindowSettings settings;
    Conversation conversation;
    read_fields(fields, settings);
    read_fields(fields, conversation);
    return std::make_shared<ShortTermMemory>(settings, std::move(conversation));
  });
}

std::optional<std::string> park_store(const std::shared_ptr<LongTermMemory>& store) {
  const bool has_vectors = !store->index().vectors().model().empty();
  if (store.use_count() > 1 || has_vectors ||
      store->contents().memories.size() > max_parked_items) {
    return std::nullopt;
  }
  JsonWriter json;
  json.object([&] {
    write_fields(json, store->contents());
    json.field("log", store->log());
  });
  return text_if_readable(std::move(json));
}

std::shared_ptr<LongTermMemory> restore_store(const std::string& text) {
  return read_arguments(text, [](JsonObject& fields) {
    StoreContents contents;
    read_fields(fields, contents);
    return std::make_shared<LongTermMemory>(std::move(contents),
                                            fields.get("log").list_of<Decision>());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(parking) {
  using emscripten::function;
  function("parkConversation(memory)", guarded<park_conversation>);
  function("restoreConversation(text)", guarded<restore_conversation>, never_null);
  function("parkStore(store)", guarded<park_store>);
  function("restoreStore(text)", guarded<restore_store>, never_null);
}

}  // namespace memory_lab::bindings
