#include <catch2/catch_test_macros.hpp>

#include "core/long_term/long_term_memory.hpp"
#include "tests/core/edit_text.hpp"
#include "tests/core/refusal.hpp"

using namespace memory_lab;

TEST_CASE("the same fact is stored once in a scope", "[store]") {
  LongTermMemory store;
  const MemoryId id = store.remember({.text = "I play the oboe."}, {});
  CHECK(store.remember({.text = "I play the oboe."}, {}) == id);
  CHECK(store.remember({.text = " i play  the OBOE "}, {}) == id);
  CHECK(store.remember({.text = "I play the oboe.", .scope = {.user_id = "ann"}}, {}) != id);
  CHECK(store.remember({.text = "I write C++"}, {}) != store.remember({.text = "I write C"}, {}));
  CHECK(store.count() == 4);
}

TEST_CASE("a text is a duplicate whether or not it is typed in ASCII", "[store]") {
  LongTermMemory store;
  const MemoryId id = store.remember({.text = "It's green tea!"}, {});
  CHECK(store.remember({.text = "It’s\u00A0ＧＲＥＥＮ tea…"}, {}) == id);
  CHECK(store.remember({.text = "It's green, tea!"}, {}) != id);
}

TEST_CASE("a forgotten memory's id is never used again", "[store]") {
  LongTermMemory store;
  const MemoryId id = store.remember({.text = "one"}, {});
  CHECK(store.forget(id, {}));
  CHECK_FALSE(store.forget(id, {}));
  CHECK(store.remember({.text = "one"}, {}) != id);
}

TEST_CASE("an edit keeps the id and the details, and a refused one keeps the text", "[store]") {
  LongTermMemory store;
  const MemoryId id = store.remember({.text = "Leeds", .tags = {"home"}}, {});
  edit_text(store, id, "Porto");
  CHECK(refusal_of([&] { edit_text(store, id, " "); }).field() == "text");
  CHECK(refusal_of([&] { edit_text(store, MemoryId{9}, "Oslo"); }).code() == ErrorCode::not_found);
  CHECK(store.list().at(0).tags.at(0) == "home");
  CHECK(store.remember({.text = "porto"}, {}) == id);
  CHECK(store.remember({.text = "Leeds"}, {}) != id);
}

TEST_CASE("a list holds only the memories whose ids match", "[store]") {
  LongTermMemory store;
  store.remember({.text = "a", .scope = {.user_id = "ann", .session_id = "s1"}}, {});
  store.remember({.text = "b", .scope = {.user_id = "ann", .agent_id = "tutor"}}, {});
  store.remember({.text = "c", .scope = {.user_id = "bob", .session_id = "s1"}}, {});
  CHECK(store.list().size() == 3);
  CHECK(store.count({.user_id = "ann"}) == 2);
  CHECK(store.list({.agent_id = "tutor"}).at(0).text == "b");
  CHECK(store.list({.user_id = "bob", .session_id = "s1"}).at(0).text == "c");
  CHECK(store.list({.user_id = ""}).empty());
}

TEST_CASE("an id has one spelling", "[store]") {
  CHECK(MemoryId::parse("m12") == MemoryId{12});
  for (const char* text : {"", "m", "m0", "m01", "m-1", "12", "m1x", "m99999999999999999999"}) {
    INFO(text);
    CHECK_FALSE(MemoryId::parse(text).has_value());
  }
}
