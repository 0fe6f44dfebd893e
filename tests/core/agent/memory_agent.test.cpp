#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "memory_lab/agent.hpp"

using namespace memory_lab;

namespace {

const Instant now = Instant::parse("2026-03-01").value();

std::string field_refused_by(auto call) {
  try {
    call();
  } catch (const Error& error) {
    return error.field();
  }
  return "nothing was refused";
}

std::string long_chat(Strategy strategy) {
  MemoryAgent agent({.window = {.token_budget = 60, .strategy = strategy},
                     .agent = {.store = {.write = WritePolicy::selective}}});
  agent.chat("My name is Ines and I live in Porto.", now);
  for (int day = 1; day < 8; ++day) agent.chat("I ran " + std::to_string(day) + " km.", now);
  agent.chat("Where do I live?", now);
  return agent.save_checkpoint();
}

}  // namespace

TEST_CASE("a C++ caller can name every strategy, and a checkpoint keeps it", "[public]") {
  const std::vector strategies{Strategy::drop_oldest, Strategy::sliding, Strategy::summarize,
                               Strategy::importance, Strategy::hierarchical};
  const std::vector<std::string> names{"drop-oldest", "sliding", "summarize", "importance",
                                       "hierarchical"};
  for (std::size_t place = 0; place < strategies.size(); ++place) {
    const std::string checkpoint = long_chat(strategies[place]);
    CHECK(checkpoint.find("\"strategy\": \"" + names[place] + '"') != std::string::npos);
    CHECK(MemoryAgent::load_checkpoint(checkpoint).settings().window.strategy == strategies[place]);
  }
}

TEST_CASE("the caller's model is given the recalled memory, and its reply is kept", "[public]") {
  MemoryAgent agent;
  agent.remember({.text = "The boat is called Gull."}, now);
  std::string system;
  const Model model = [&](const ModelRequest& request) {
    system = request.system;
    return ModelReply{.text = "Gull.", .model = "mine"};
  };
  const Trace trace = agent.chat("What is the boat called?", model, now);

  CHECK(system.ends_with("The boat is called Gull."));
  CHECK(trace.reply.model == "mine");
  REQUIRE(agent.turns().size() == 2);
  CHECK(agent.turns().back().message.content == "Gull.");
}

TEST_CASE("a model that throws leaves the agent as it was", "[public]") {
  MemoryAgent agent({.agent = {.store = {.write = WritePolicy::all}}});
  const std::string before = agent.save_journal();
  const Model failing = [](const ModelRequest&) -> ModelReply { throw std::domain_error("down"); };
  CHECK_THROWS_AS(agent.chat("I live in Porto.", failing, now), std::domain_error);
  CHECK(agent.save_journal() == before);
}

TEST_CASE("a value that could not be loaded again is refused by name", "[public]") {
  MemoryAgent agent;
  const std::string before = agent.save_journal();
  const auto refused = [&](const Settings& settings) {
    return field_refused_by([&] { agent.configure(settings, now); });
  };
  const double nan = std::numeric_limits<double>::quiet_NaN();

  CHECK(refused({.window = {.token_budget = -1}}) == "tokenBudget");
  CHECK(refused({.window = {.strategy = static_cast<Strategy>(99)}}) == "strategy");
  CHECK(refused({.window = {.plan = {.reply = -5}}}) == "reply");
  CHECK(refused({.agent = {.instructions = "\xFF"}}) == "instructions");
  CHECK(refused({.agent = {.recall = {.search = {.threshold = 2}}}}) == "threshold");
  CHECK(refused({.agent = {.recall = {.search = {.weights = {.recency = nan}}}}}) == "recency");
  CHECK(field_refused_by([&] { agent.configure_store({.consolidate_after = 1}, now); }) ==
        "consolidateAfter");
  CHECK(agent.save_journal() == before);
}

TEST_CASE("recall sees only the memories of the agent's user", "[public]") {
  MemoryAgent agent({.agent = {.store = {.user_id = "ana"}}});
  const MemoryId own = agent.remember({.text = "Locker 12", .scope = {.user_id = "ana"}}, now);
  agent.remember({.text = "Locker 47", .scope = {.user_id = "ben"}}, now);

  const Recall recall = agent.recall("locker", now);
  REQUIRE(recall.hits.size() == 1);
  CHECK(recall.hits.front().id == own);
  CHECK(agent.memories({}, now).size() == 2);
}

TEST_CASE("edited and forgotten text leaves the journal, which still replays", "[public]") {
  MemoryAgent agent;
  agent.remember({.text = "The gate code is 4417."}, now);
  const MemoryId other = agent.remember({.text = "The spare key is under the mat."}, now);
  agent.add_turns({{.content = "Hello."}}, now);

  Memory first = agent.memories({}, now).front();
  first.text = "The gate has a code.";
  agent.edit(first, now);
  CHECK(agent.forget(other, now) == 1);

  const std::string journal = agent.save_journal();
  CHECK(journal.find("4417") == std::string::npos);
  CHECK(journal.find("spare key") == std::string::npos);
  CHECK(MemoryAgent::load_journal(journal).save_checkpoint() == agent.save_checkpoint());
}

TEST_CASE("agents on different threads give what each gives alone", "[public]") {
  const std::string alone = long_chat(Strategy::summarize);
  std::vector<std::string> results(4);
  std::vector<std::thread> threads;
  for (std::string& result : results) {
    threads.emplace_back([&result] { result = long_chat(Strategy::summarize); });
  }
  for (std::thread& thread : threads) thread.join();
  for (const std::string& result : results) CHECK(result == alone);
}
