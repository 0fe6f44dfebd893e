#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "tests/core/edit_text.hpp"
#include "tests/core/refusal.hpp"
#include "tests/core/sample_agent.hpp"

using namespace memory_lab;

namespace {

std::string saved(const Agent& agent) { return save_checkpoint(agent.state().snapshot()); }

}  // namespace

TEST_CASE("autosaved text replays to the same state and the same journal", "[journal]") {
  std::mt19937 random(7);
  for (int round = 0; round < 12; ++round) {
    Agent agent;
    const Journal& journal = agent.journal();
    std::string text = save_journal(journal);
    for (int step = 0; step < 30; ++step) {
      const auto size = journal.size();
      const auto revision = journal.revision();
      change_at_random(agent, random);
      if (journal.revision() == revision) {
        text += save_events(journal, size);
      } else {
        text = save_journal(journal);
      }
    }
    const Agent replayed(load_journal(text));
    REQUIRE(saved(replayed) == saved(agent));
    REQUIRE(save_journal(replayed.journal()) == save_journal(journal));
  }
}

TEST_CASE("an old trace is computed again exactly, whatever changed during the call", "[journal]") {
  Agent agent;
  remember(agent, "My name is Sam.");
  chat(agent, "Hello");
  PendingExchange pending = agent.begin("What is my name?", {});
  agent.configure({.window = {.token_budget = 1}}, {});
  remember(agent, "My name is Ann.");
  pending.exchange.answer({.text = "Sam!", .model = "live", .usage = Usage{30, 2}});
  const Trace trace = agent.commit(pending);

  const Agent replayed(load_journal(save_journal(agent.journal())));
  CHECK(to_json(explain(replayed, 3).value()) == to_json(trace));
}

TEST_CASE("forgetting and editing leave the old text nowhere in the journal", "[journal]") {
  const State state;
  const MemoryId in_header = state.long_term->remember({.text = "locker 4417"}, {});
  Agent agent(state);
  const MemoryId in_event = remember(agent, "garage 9021");
  edit_text(*state.long_term, in_event, "garage 5555");
  edit_text(*state.long_term, in_event, "garage open");
  state.long_term->forget(in_header, {});

  const std::string text = save_journal(agent.journal());
  for (const char* secret : {"4417", "9021", "5555"}) CHECK(text.find(secret) == std::string::npos);
  CHECK(agent.journal().size() == 4);
  CHECK(agent.journal().revision() == 3);
  CHECK(saved(Agent(load_journal(text))) == saved(agent));
}

TEST_CASE("only an exchange that recalled a forgotten fact is marked as redacted", "[journal]") {
  Agent agent;
  const MemoryId id = remember(agent, "My name is Sam.");
  chat(agent, "Hello");
  chat(agent, "What is my name?");
  agent.state().long_term->forget(id, {});
  CHECK_FALSE(explain(agent, 1).value().redacted);
  CHECK(explain(agent, 3).value().redacted);
}

TEST_CASE("a branch starts from an earlier state and leaves the original alone", "[journal]") {
  Agent agent;
  chat(agent, "My name is Sam.");
  const std::string earlier = saved(agent);
  chat(agent, "My name is Ann.");
  const std::string later = saved(agent);

  Agent branch(agent.branch(agent.journal().exchange_of(3)->basis));
  CHECK(saved(branch) == earlier);
  remember(branch, "only here");
  CHECK(chat(branch, "What is my name?").reply.text == "Sure: your name is Sam.");
  CHECK(saved(agent) == later);
  CHECK(refusal_of([&] { return agent.branch(5); }).field() == "offset");
}

TEST_CASE("an exchange records the mock's version, and one without it is from version 1",
          "[journal]") {
  Agent agent;
  CHECK(chat(agent, "Hello").reply.mock_version == current_mock_version);
  std::string text = save_journal(agent.journal());
  CHECK(explain(Agent(load_journal(text)), 1).value().reply.mock_version == current_mock_version);

  const std::string field = R"(,"mockVersion":)" + std::to_string(current_mock_version);
  REQUIRE(text.find(field) != std::string::npos);
  text.erase(text.find(field), field.size());
  const Agent older(load_journal(text));
  CHECK(explain(older, 1).value().reply.mock_version == 1);
  CHECK(save_journal(older.journal()) == text);
}

TEST_CASE("a damaged journal is refused by its line", "[journal]") {
  Agent agent;
  chat(agent, "Hello");
  const auto refusal_with = [&](const std::string& fields) {
    const std::string line = R"({"time":"2026-01-01",)" + fields;
    return refusal_of([&] { load_journal(save_journal(agent.journal()) + line); });
  };
  const std::string exchange = R"("type":"exchange","model":"mock","messageTurn":0,)";
  CHECK(mentions(refusal_with(R"("ty)"), "cut off: it ends at line 4"));
  CHECK(mentions(refusal_with(R"("type":"dance"})"), "Line 4: type"));
  CHECK(refusal_with(exchange + R"("basis":0,"replyTurn":2})").field() == "replyTurn");
  CHECK(refusal_with(exchange + R"("basis":3,"replyTurn":1})").field() == "basis");
  CHECK(refusal_with(exchange + R"("basis":0,"replyTurn":1,"mockVersion":0})").field() ==
        "mockVersion");
}
