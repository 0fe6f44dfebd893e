#include "core/long_term/recall/recall.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <string>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "tests/core/edit_text.hpp"

using namespace memory_lab;

namespace {

using Texts = std::vector<std::string>;

Texts texts_of(const Recall& found) {
  Texts texts;
  for (const Hit& hit : found.hits) texts.push_back(hit.memory.text);
  return texts;
}

}  // namespace

TEST_CASE("recall finds only what shares a word, and names the word", "[recall]") {
  LongTermMemory store;
  store.remember({.text = "The user name is Sam and loves hiking."}, {});
  store.remember({.text = "The capital of France is Paris."}, {});
  const Recall found = recall(store, "what is my name");
  REQUIRE(texts_of(found) == Texts{"The user name is Sam and loves hiking."});
  CHECK(found.hits[0].shared_words == Texts{"name"});
  CHECK(found.searched == 2);
  CHECK(recall(store, "what do you know about me").hits.empty());
}

TEST_CASE("a score is the cosine between word counts", "[recall]") {
  LongTermMemory store;
  store.remember({.text = "tea tea cake"}, {});
  CHECK(recall(store, "TEA jam").hits.at(0).score == 2 / std::sqrt(2.0 * 5.0));
}

TEST_CASE("the best k come first, and the later memory wins a tie", "[recall]") {
  LongTermMemory store;
  for (const char* text : {"tea cake", "tea", "tea jam", "tea jam cake"}) {
    store.remember({.text = text}, {});
  }
  CHECK(texts_of(recall(store, "tea")) == Texts{"tea", "tea jam", "tea cake"});
  CHECK(recall(store, "tea", {.search = {.k = 0}}).hits.empty());
}

TEST_CASE("recall works in any script", "[recall]") {
  LongTermMemory store;
  store.remember({.text = "我的猫叫豆豆"}, {});
  store.remember({.text = "Я живу в Казани"}, {});
  CHECK(texts_of(recall(store, "我的猫叫什么")) == Texts{"我的猫叫豆豆"});
  CHECK(texts_of(recall(store, "где я ЖИВУ")) == Texts{"Я живу в Казани"});
}

TEST_CASE("recall never crosses from one user to another, or to nobody", "[recall]") {
  LongTermMemory store;
  store.remember({.text = "green tea", .scope = {.user_id = "ann", .session_id = "s1"}}, {});
  store.remember({.text = "black tea"}, {});
  CHECK(texts_of(recall(store, "tea", {.scope = {.user_id = "ann"}})) == Texts{"green tea"});
  CHECK(texts_of(recall(store, "tea")) == Texts{"black tea"});
  CHECK(recall(store, "tea", {.scope = {.user_id = "bob"}}).hits.empty());
}

TEST_CASE("edited and forgotten words are no longer found", "[recall]") {
  LongTermMemory store;
  const MemoryId id = store.remember({.text = "Leeds"}, {});
  edit_text(store, id, "Porto");
  CHECK(texts_of(recall(store, "Leeds or Porto")) == Texts{"Porto"});
  CHECK(recall(store, "Leeds").hits.empty());
  store.forget(id, {});
  CHECK(recall(store, "Porto").hits.empty());
}
