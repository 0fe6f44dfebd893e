#include "core/agent/checkpoint/checkpoint.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <iterator>
#include <random>
#include <string>

#include "core/agent/explain.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "core/model/model_json.hpp"
#include "tests/core/refusal.hpp"
#include "tests/core/sample_agent.hpp"

using namespace memory_lab;

namespace {

std::string fixture(const std::string& name) {
  std::ifstream file("tests/fixtures/" + name, std::ios::binary);
  REQUIRE(file.is_open());
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string next_prompt(const State& state, const std::string& message) {
  return to_json(preview(state, state.settings(), message).prompt.request);
}

Error refusal_after_replacing(const std::string& good, const std::string& bad) {
  std::string text = fixture("checkpoint-v1.json");
  text.replace(text.find(good), good.size(), bad);
  return refusal_of([&] { load_checkpoint(text); });
}

}  // namespace

TEST_CASE("save, load, save gives the same bytes and the same next prompt", "[checkpoint]") {
  std::mt19937 random(11);
  Agent agent;
  for (int round = 0; round < 100; ++round) {
    change_at_random(agent, random);
    const std::string text = save_checkpoint(agent.state().snapshot());
    const State loaded = State::restore(load_checkpoint(text));
    REQUIRE(save_checkpoint(loaded.snapshot()) == text);
    const std::string message = random_text(random);
    REQUIRE(next_prompt(loaded, message) == next_prompt(agent.state(), message));
  }
}

// tests/node/wasm/agent holds the WebAssembly build to these same files.
TEST_CASE("the frozen version 1 files load and are written again byte for byte", "[checkpoint]") {
  const std::string checkpoint = fixture("checkpoint-v1.json");
  const State state = State::restore(load_checkpoint(checkpoint));
  CHECK(save_checkpoint(state.snapshot()) == checkpoint);
  CHECK(next_prompt(state, "What is my name?") + '\n' == fixture("next-request-v1.jsonl"));
  CHECK(save_store(load_store(fixture("store-v1.json"))) == fixture("store-v1.json"));

  const Replay replay = load_journal(fixture("journal-v1.jsonl"));
  CHECK(save_journal(replay.journal) == fixture("journal-v1.jsonl"));
  CHECK(save_checkpoint(replay.state.snapshot()) == checkpoint);
}

TEST_CASE("a damaged checkpoint is refused by the name of its field", "[checkpoint]") {
  CHECK(refusal_after_replacing("\"k\": 3", "\"k\": \"3\"").field() == "settings.k");
  CHECK(refusal_after_replacing("\"k\": 3", "\"k\": 2.5").code() == ErrorCode::invalid_file);
  CHECK(refusal_after_replacing("\"k\"", "\"kay\"").field() == "settings.kay");
  CHECK(refusal_after_replacing("\"user\"", "\"robot\"").field() == "shortTerm.turns[1].role");
  CHECK(refusal_after_replacing("\"tool\"", "\"user\"").field() == "shortTerm.turns[4].toolCallId");
  CHECK(refusal_after_replacing("\"m3\"", "\"m1\"").field() == "longTerm.memories[1].id");
  CHECK(refusal_after_replacing("\"longTerm\"", "\"long\"").field() == "longTerm");
  CHECK(mentions(refusal_after_replacing("/checkpoint", "/store"), "but is \"memory-lab/store\""));
}

TEST_CASE("a newer version is refused as such", "[checkpoint]") {
  CHECK(refusal_after_replacing("\"version\": 1", "\"version\": 2").code() ==
        ErrorCode::newer_version);
}

TEST_CASE("a memory added to a store by hand gets no one else's id", "[checkpoint]") {
  LongTermMemory store(load_store(R"({"format": "memory-lab/store", "version": 1, "nextId": 1,
                                      "memories": [{"id": "m7", "text": "by hand"}]})"));
  CHECK(store.remember({.text = "next"}, {}) == MemoryId{8});
}
