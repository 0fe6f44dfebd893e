#include "core/long_term/recall/embedding.hpp"

#include "core/long_term/recall/rerank.hpp"

namespace memory_lab {

std::optional<std::string> switch_embedder(Records& store, const std::string& model) {
  const VectorIndex& vectors = store.index().vectors();
  std::optional<std::string> dropped;
  if (vectors.size() > 0 && vectors.model() != model) dropped = vectors.model();
  store.index().use_model(model);
  return dropped;
}

std::optional<std::string> query_to_embed(const Records& store, std::string_view query) {
  std::string text = store.index().text_to_embed(query);
  if (!store.index().vectors().query(text).empty()) return std::nullopt;
  return text;
}

void put_vector_unless_stale(Records& store, MemoryId id, std::string_view text,
                             std::span<const float> vector) {
  const Memory* memory = store.find(id);
  if (memory != nullptr && memory->text == text) store.index().put_vector(id, vector);
}

std::string passage_to_rerank(const Records& store, MemoryId id) {
  const Memory* memory = store.find(id);
  if (memory == nullptr) return "";
  return passage_of(*memory, store.find(store.index().turn_before(id)));
}

}  // namespace memory_lab
