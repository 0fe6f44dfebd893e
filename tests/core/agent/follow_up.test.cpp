#include "core/agent/follow_up.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "core/agent/explain.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "tests/core/refusal.hpp"
#include "tests/core/sample_agent.hpp"

namespace memory_lab {
namespace {

void write_for_ann(Agent& agent, WritePolicy policy) {
  Settings settings = agent.state().settings();
  settings.agent.store.write = policy;
  settings.agent.store.user_id = "ann";
  agent.configure(settings, {});
}

PendingExchange commit_reply(Agent& agent, const ModelReply& reply) {
  PendingExchange pending = agent.begin("I keep bees.", {});
  pending.exchange.answer(reply);
  agent.commit(pending);
  return pending;
}

}  // namespace

TEST_CASE("a model extracts facts unless it is the mock or the policy is manual", "[follow-up]") {
  const auto policy = GENERATE(WritePolicy::manual, WritePolicy::selective, WritePolicy::all);
  const bool is_mock = GENERATE(false, true);
  Agent agent;
  write_for_ann(agent, policy);
  const auto committed = commit_reply(agent, {.text = "Fine.", .model = "m", .is_mock = is_mock});
  CHECK(extraction_after(agent, committed, 0).has_value() ==
        (policy != WritePolicy::manual && !is_mock));
}

TEST_CASE("only the user's messages are extracted from", "[follow-up]") {
  const std::vector<Message> messages{{.role = Role::assistant, .content = "I keep ants."},
                                      {.role = Role::user, .content = "I keep bees."}};
  const auto begun =
      begin_extractions(std::make_shared<LongTermMemory>(), messages, WritePolicy::all, {}, false);
  REQUIRE(begun.size() == 1);
  CHECK(begun[0].request().value().messages.at(0).content == "I keep bees.");
}

TEST_CASE("a journal keeps whether the mock replied, whatever the model is named", "[follow-up]") {
  const std::string name = GENERATE("mock", "other");
  const bool is_mock = GENERATE(false, true);
  Agent agent;
  commit_reply(agent, {.text = "Fine.", .model = name, .is_mock = is_mock});

  const std::string text = save_journal(agent.journal());
  CHECK(explain(Agent(load_journal(text)), 1).value().reply.is_mock == is_mock);
  const bool name_misleads = is_mock != (name == "mock");
  CHECK((text.find("isMock") != std::string::npos) == name_misleads);
}

TEST_CASE("after consent, held text is stored as the user's words in that turn", "[follow-up]") {
  Agent agent;
  chat(agent, "Hello.");
  write_for_ann(agent, WritePolicy::selective);
  REQUIRE(chat(agent, "My email is ann@example.com.").written.store.held.size() == 1);
  REQUIRE(agent.state().long_term->count() == 0);

  const auto ids = remember_held(agent, 3, {});
  REQUIRE(ids.size() == 1);
  const Memory& memory = *agent.state().long_term->find(ids[0]);
  CHECK(memory.source == "conversation");
  CHECK(memory.speaker == "user");
  CHECK(memory.scope.user_id == "ann");
  CHECK(memory.details().turn == 2);
  CHECK(refusal_of([&] { remember_held(agent, 2, {}); }).field() == "turn");
}

}  // namespace memory_lab
