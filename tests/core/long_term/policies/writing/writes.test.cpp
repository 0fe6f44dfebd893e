#include "core/long_term/policies/writing/writes.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "core/long_term/policies/writing/extraction.hpp"
#include "core/long_term/policies/writing/model_extraction.hpp"
#include "core/long_term/policies/writing/sensitive.hpp"

namespace memory_lab {
namespace {

using Texts = std::vector<std::string>;

Texts texts_of(const std::vector<Memory>& memories) {
  Texts texts;
  for (const Memory& memory : memories) texts.push_back(memory.text);
  return texts;
}

Writes write(LongTermMemory& store, WritePolicy policy, const std::vector<Message>& messages) {
  return write_messages(store, messages, policy, {.turn = 4}, {});
}

TEST_CASE("each write policy stores its own share of an exchange", "[policies]") {
  const std::vector<Message> exchange{{.content = "Hello! I live in Porto."},
                                      {.role = Role::assistant, .content = "I like ships."},
                                      {.role = Role::system, .content = "Be brief."}};
  LongTermMemory store;
  SECTION("manual stores nothing") {
    write(store, WritePolicy::manual, exchange);
    CHECK(store.count() == 0);
  }
  SECTION("selective stores the user's facts") {
    write(store, WritePolicy::selective, exchange);
    CHECK(texts_of(store.list()) == Texts{"I live in Porto."});
  }
  SECTION("all stores episodes too, and links each fact to its episode") {
    CHECK(write(store, WritePolicy::all, exchange).added().size() == 3);
    const std::vector<Memory> memories = store.list();
    REQUIRE(texts_of(memories) ==
            Texts{"Hello! I live in Porto.", "I live in Porto.", "I like ships."});
    CHECK(memories[1].details().derived_from == std::vector{memories[0].id});
    CHECK(memories[1].details().turn == 4);
    CHECK(memories[2].details().turn == 5);
    CHECK(memories[2].speaker == "assistant");
  }
}

TEST_CASE("a tool's result is stored as untrusted, and gives no facts", "[policies]") {
  LongTermMemory store;
  write(store, WritePolicy::all, {{.role = Role::tool, .content = "My name is Eve."}});
  REQUIRE(store.count() == 1);
  CHECK(store.list()[0].kind == MemoryKind::episode);
  CHECK_FALSE(store.list()[0].trusted());
}

TEST_CASE("sensitive text is held back while the rest is stored", "[policies]") {
  LongTermMemory store;
  const Writes writes =
      write(store, WritePolicy::all, {{.content = "I live in Porto. My email is a@example.com."}});
  CHECK(texts_of(store.list()) == Texts{"I live in Porto."});
  REQUIRE(writes.held.size() == 2);
  CHECK(writes.held[1].text == "My email is a@example.com.");
  CHECK(writes.held[1].looks_like == Sensitive::email);
}

TEST_CASE("keys, cards and phone numbers are told from dates and amounts", "[policies]") {
  CHECK(sensitive_in("My password is owl") == Sensitive::key);
  CHECK(sensitive_in("Use sk-example-only") == Sensitive::key);
  CHECK(sensitive_in("4111 1111 1111 1111") == Sensitive::card);
  CHECK(sensitive_in("Call +44 20 7946 0000.") == Sensitive::phone);
  CHECK(sensitive_in("555-0100") == Sensitive::phone);
  for (const char* text : {"", "@", "a@", "( - )", "2026-03-01", "1999-2004", "3.14159265",
                           "lit@3.1", "It costs 1500000"}) {
    CAPTURE(text);
    CHECK_FALSE(sensitive_in(text).has_value());
  }
}

TEST_CASE("extraction makes one sentence of each lasting fact", "[policies]") {
  CHECK(texts_of(extract("I am Sam and allergic to nuts")) ==
        Texts{"I am Sam.", "I am allergic to nuts."});
  CHECK(texts_of(extract("I like tea and chess.")) == Texts{"I like tea.", "I like chess."});
  const std::vector<Memory> note = extract("Remember that the bins go out on Monday");
  REQUIRE(texts_of(note) == Texts{"the bins go out on Monday"});
  CHECK(note[0].kind == MemoryKind::note);
}

TEST_CASE("extraction skips questions, pretence and passing states", "[policies]") {
  for (const char* message :
       {"", "?!", "Do I live in Porto?", "Pretend you are a pirate. I live in Nassau.",
        "If I live in Porto, I will surf.", "Translate this: I live in Paris", "I am tired today.",
        "My car is broken."}) {
    CAPTURE(message);
    CHECK(extract(message).empty());
  }
}

TEST_CASE("one message gives at most forty memories", "[policies]") {
  std::string message;
  for (int number = 0; number < 50; ++number) message += "I like t" + std::to_string(number) + ". ";
  CHECK(extract(message).size() == 40);
}

TEST_CASE("a model's facts are stored only if the message supports them", "[policies]") {
  const auto store = std::make_shared<LongTermMemory>();
  CHECK_FALSE(ModelExtraction(store, "What time is it?", {}).request().has_value());
  const ModelExtraction extraction(store, "Weekends find me restoring clocks.", {});
  CHECK(extraction.request().value().purpose == Purpose::extraction);
  const std::string answer =
      "Facts:\n- The user restores clocks.\n- The user lives in Paris.\n"
      "- The user never restores clocks.";
  SECTION("invented lines are dropped") {
    CHECK(extraction.finish(answer, {}).added().size() == 1);
    CHECK(texts_of(store->list()) == Texts{"The user restores clocks."});
  }
  SECTION("an answer that arrives after something was forgotten stores nothing") {
    store->forget(store->remember({.text = "clocks"}, {}), {});
    CHECK(extraction.finish(answer, {}).added().empty());
  }
}

TEST_CASE("no sensitive text is stored, and the preview holds back the same", "[policies]") {
  const Texts pieces{"I live in Porto",
                     "my email is a@example.com",
                     "remember that",
                     "I like",
                     "my pin is 1234",
                     "Actually,",
                     "tea and",
                     "\"",
                     ".",
                     "?",
                     ":",
                     "我叫李明"};
  std::mt19937 random(14);
  LongTermMemory store;
  for (int round = 0; round < 80; ++round) {
    std::string message;
    for (auto left = random() % 6; left > 0; --left) {
      message += pieces.at(random() % pieces.size()) + ' ';
    }
    CAPTURE(message);
    const WritePolicy policy = round % 2 == 0 ? WritePolicy::all : WritePolicy::selective;
    const Writes writes = write(store, policy, {{.content = message}});
    REQUIRE(writes.held.size() == held_back(message, policy).size());
  }
  REQUIRE(store.count() > 10);
  for (const Memory& memory : store.list()) {
    CAPTURE(memory.text);
    CHECK(memory.text.find("a@example.com") == std::string::npos);
    CHECK(memory.text.find("pin is 1234") == std::string::npos);
  }
}

}  // namespace
}  // namespace memory_lab
