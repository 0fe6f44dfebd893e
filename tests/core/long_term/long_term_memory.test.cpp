#include "core/long_term/long_term_memory.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/base/limits.hpp"
#include "tests/core/refusal.hpp"

namespace memory_lab {

TEST_CASE("remember_all gives an id for each memory, and a duplicate gets the earlier id",
          "[long-term]") {
  LongTermMemory store;
  const auto ids = store.remember_all({{.text = "tea"}, {.text = "cake"}, {.text = "Tea."}}, {});
  CHECK(ids == std::vector<MemoryId>{{1}, {2}, {1}});
  CHECK(store.count() == 2);
}

TEST_CASE("remember_all names a bad memory by its index and stores none", "[long-term]") {
  const Agent agent;
  LongTermMemory& store = *agent.state().long_term;
  const Error error = refusal_of([&] { store.remember_all({{.text = "tea"}, {.text = " "}}, {}); });
  CHECK(error.field() == "memories[1].text");
  CHECK(store.count() == 0);
  CHECK(agent.journal().size() == 0);
}

TEST_CASE("remember_all stores none if the store would overflow, and duplicates take no room",
          "[long-term]") {
  const MemoryId last{limits::count - 1};
  const Agent agent(State::restore({.store = {.next_id = last}}));
  LongTermMemory& store = *agent.state().long_term;

  const Error error = refusal_of([&] { store.remember_all({{.text = "a"}, {.text = "b"}}, {}); });
  CHECK(error.code() == ErrorCode::too_large);
  CHECK(store.count() == 0);
  CHECK(agent.journal().size() == 0);

  CHECK(store.remember_all({{.text = "tea"}, {.text = "tea"}}, {}) == std::vector{last, last});
}

TEST_CASE("an edit that changes nothing leaves the journal as it was", "[long-term]") {
  const Agent agent;
  LongTermMemory& store = *agent.state().long_term;
  Memory memory = *store.find(store.remember({.text = "tea"}, {}));

  store.edit(memory, {});
  CHECK(agent.journal().size() == 1);
  CHECK(agent.journal().revision() == 0);

  memory.tags = {"drink"};
  store.edit(memory, {});
  CHECK(agent.journal().size() == 2);
  CHECK(agent.journal().revision() == 1);
}

}  // namespace memory_lab
