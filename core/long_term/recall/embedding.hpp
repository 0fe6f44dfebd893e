#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/long_term/store/records.hpp"

// The host runs the embedder and the reranker, and the store may change while it waits for them.

namespace memory_lab {

/// Takes vectors from this model from now on. Returns the model whose vectors were dropped, if any.
std::optional<std::string> switch_embedder(Records& store, const std::string& model);

/// The text to embed for a query. It is empty if the query has its vector already.
std::optional<std::string> query_to_embed(const Records& store, std::string_view query);

/// Gives a memory the vector of `text`, unless the memory has since been edited or forgotten.
void put_vector_unless_stale(Records& store, MemoryId id, std::string_view text,
                             std::span<const float> vector);

/// What a reranker reads of a memory. It is blank if there is no such memory.
std::string passage_to_rerank(const Records& store, MemoryId id);

}  // namespace memory_lab
