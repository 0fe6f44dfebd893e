#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/recall/recall.hpp"
#include "tests/core/edit_text.hpp"

using namespace memory_lab;

namespace {

using Texts = std::vector<std::string>;

Instant day(std::size_t number) {
  return Instant::parse("2026-03-" + std::to_string(10 + number)).value_or(Instant{});
}

Memory fact(std::string text, std::size_t told = 0) {
  return {.text = std::move(text), .kind = MemoryKind::fact, .time = day(told)};
}

Texts texts_of(const LongTermMemory& store, const Filter& filter, const Instant& now) {
  Texts texts;
  for (const Memory& memory : store.list(filter, now)) texts.push_back(memory.text);
  return texts;
}

Texts found_in(const Records& store, const std::string& query, const Instant& now) {
  Texts texts;
  const RecallOptions options{.search = {.method = RecallMethod::keyword, .k = 9}, .time = now};
  for (const Hit& hit : recall(store, query, options).hits) texts.push_back(hit.memory.text);
  return texts;
}

}  // namespace

TEST_CASE("a newer fact supersedes an older, which an as-of view still shows", "[curation]") {
  LongTermMemory store;
  store.remember(fact("I live in Leeds."), day(0));
  store.remember(fact("I live in Porto.", 5), day(5));
  CHECK(texts_of(store, {}, day(6)) == Texts{"I live in Porto."});
  CHECK(texts_of(store, {.as_of = day(2)}, day(6)) == Texts{"I live in Leeds."});
}

TEST_CASE("a cap evicts the least important, and expiry counts whole days", "[curation]") {
  LongTermMemory store;
  store.configure({.caps = {{2}}, .expire_after_days = {{3}}}, day(0));
  store.remember({.text = "vital", .time = day(0), .importance = 1}, day(0));
  store.remember({.text = "slight", .time = day(0), .importance = 0.1}, day(0));
  store.remember({.text = "later", .time = day(1), .importance = 0.5}, day(1));
  CHECK(texts_of(store, {}, day(2)) == Texts{"vital", "later"});
  CHECK(texts_of(store, {}, day(3)) == Texts{"later"});
}

TEST_CASE("after any run of changes, a store answers as one loaded afresh does", "[curation]") {
  const Texts said{"I live in Leeds.",      "I live in Porto and I love chess.",
                   "I love tea.",           "I do not love tea.",
                   "My dog's name is Rex.", "I went running."};
  std::mt19937 random(1);
  const auto below = [&](std::size_t limit) { return static_cast<std::size_t>(random() % limit); };

  LongTermMemory store;
  for (std::size_t step = 0; step < 150; ++step) {
    const Instant now = day(step / 10);
    const std::string& text = said[below(said.size())];
    const MemoryId id{1 + below(store.contents().next_id.number)};
    const std::size_t action = below(10);
    if (action == 0) {
      store.forget(id, now);
      REQUIRE(store.find(id) == nullptr);
    } else if (action == 1 && store.find(id) != nullptr) {
      edit_text(store, id, text, now);
    } else if (action == 2) {
      store.configure({.caps = {{below(4), below(6)}},
                       .expire_after_days = {{0, 0, below(5)}},
                       .consolidate_after = 3 * below(2)},
                      now);
    } else {
      const auto kind = static_cast<MemoryKind>(below(3));
      store.remember({.text = text, .kind = kind, .time = now}, now);
    }
    const Records fresh(store.contents());
    REQUIRE(store.count({}, now) == fresh.select({}, now).size());
    REQUIRE(found_in(store, text, now) == found_in(fresh, text, now));
  }
}
