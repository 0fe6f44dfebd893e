#include <cstddef>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "core/base/json/writer.hpp"
#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/recall/rerank.hpp"
#include "memory_lab/settings.hpp"
#include "wasm/bindings/boundary.hpp"

// What the wrapper has checked crosses bare, and numbers cross as their bytes.

namespace memory_lab::bindings {
namespace {

std::vector<float> floats_in(const std::string& bytes) {
  std::vector<float> numbers(bytes.size() / sizeof(float));
  std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(float));
  return numbers;
}

const Memory* memory_named(const LongTermMemory& store, const std::string& id) {
  return store.find(id_named(id));
}

/// Returns the model whose vectors were dropped, if any were.
std::string use_model(LongTermMemory& store, const std::string& model) {
  const VectorIndex& vectors = store.index().vectors();
  std::string dropped = vectors.size() > 0 && vectors.model() != model ? vectors.model() : "";
  store.index().use_model(model);
  return dropped;
}

std::string unembedded(const LongTermMemory& store) {
  constexpr std::size_t batch = 32;
  JsonWriter json;
  json.object([&] {
    json.field("left", store.index().count_unembedded());
    json.key("batch").array([&] {
      for (const MemoryId id : store.index().unembedded(batch)) {
        json.object([&] {
          json.field("id", id);
          json.field("text", store.find(id)->text);
        });
      }
    });
  });
  return std::move(json).take();
}

/// A memory that was edited or forgotten while the model worked does not get the stale vector.
void put_vector(LongTermMemory& store, const std::string& id, const std::string& text,
                const std::string& bytes) {
  const Memory* memory = memory_named(store, id);
  if (memory != nullptr && memory->text == text)
    store.index().put_vector(memory->id, floats_in(bytes));
}

/// Null if the query has its vector already.
std::string query_to_embed(const LongTermMemory& store, const std::string& arguments) {
  const std::string text = read_arguments(arguments, [&](JsonObject& fields) {
    return store.index().text_to_embed(fields.get("query").text());
  });
  return store.index().vectors().query(text).empty() ? to_json(text) : "null";
}

void put_query_vector(LongTermMemory& store, const std::string& text, const std::string& bytes) {
  store.index().put_query_vector(text, floats_in(bytes));
}

/// Empty if there is no such memory.
std::string passage(const LongTermMemory& store, const std::string& id) {
  const Memory* memory = memory_named(store, id);
  if (memory == nullptr) return "";
  return passage_of(*memory, store.find(store.index().turn_before(memory->id)));
}

std::string reranked(const LongTermMemory& store, const std::string& arguments,
                     const std::string& score_bytes) {
  std::vector<MemoryId> ids;
  const std::size_t k = read_arguments(arguments, [&](JsonObject& fields) {
    for (const JsonValue& id : fields.get("ids").items()) ids.push_back(id_named(id.text()));
    const auto given = fields.find("k");
    return given ? given->count() : SearchSettings{}.k;
  });
  JsonWriter json;
  json.array([&] {
    for (const Reranked& one : rerank(store, ids, floats_in(score_bytes), k)) {
      json.object([&] {
        json.field("place", one.place);
        json.field("score", one.score);
      });
    }
  });
  return std::move(json).take();
}

}  // namespace

EMSCRIPTEN_BINDINGS(embedding) {
  expose<use_model>("useEmbeddingModel");
  expose<unembedded>("unembedded");
  expose<put_vector>("putVector");
  expose<query_to_embed>("queryToEmbed");
  expose<put_query_vector>("putQueryVector");
  expose<passage>("passageOf");
  expose<reranked>("rerank");
}

}  // namespace memory_lab::bindings
