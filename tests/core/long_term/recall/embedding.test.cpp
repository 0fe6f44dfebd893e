#include "core/long_term/recall/embedding.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>

#include "core/long_term/long_term_memory.hpp"
#include "tests/core/edit_text.hpp"

namespace memory_lab {

TEST_CASE("a memory that changed while it was embedded gets no stale vector", "[embedding]") {
  constexpr std::array vector{1.0F, 0.0F};
  LongTermMemory store;
  const auto ids = store.remember_all({{.text = "tea"}, {.text = "cake"}}, {});
  CHECK_FALSE(switch_embedder(store, "first"));
  edit_text(store, ids[0], "coffee");
  store.forget(ids[1], {});

  put_vector_unless_stale(store, ids[0], "tea", vector);
  put_vector_unless_stale(store, ids[1], "cake", vector);
  CHECK(store.index().count_unembedded() == 1);
  CHECK(passage_to_rerank(store, ids[1]).empty());

  put_vector_unless_stale(store, ids[0], "coffee", vector);
  CHECK(store.index().count_unembedded() == 0);
  CHECK_FALSE(switch_embedder(store, "first"));
  CHECK(switch_embedder(store, "second") == "first");
}

}  // namespace memory_lab
