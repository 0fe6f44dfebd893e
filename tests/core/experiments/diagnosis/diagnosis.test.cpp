#include "core/experiments/diagnosis/diagnosis.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "core/agent/explain.hpp"
#include "core/experiments/diagnosis/ablation.hpp"
#include "tests/core/refusal.hpp"
#include "tests/core/sample_agent.hpp"

namespace memory_lab {
namespace {

constexpr const char* name_said = "My name is Sam.";
constexpr const char* name_asked = "What is my name?";
constexpr const char* name_answered = "Sure: your name is Sam.";

void set_budget(Agent& agent, Tokens budget) {
  Settings settings = agent.state().settings();
  settings.window.token_budget = budget;
  agent.configure(settings, {});
}

Finding only_finding(const Agent& agent, const std::string& said, const std::string& question) {
  const Diagnosis diagnosis = diagnose(agent, {said, question});
  REQUIRE(diagnosis.findings.size() == 1);
  return diagnosis.findings[0];
}

TEST_CASE("there is nothing to explain when the sentence is in the prompt", "[diagnosis]") {
  Agent agent;
  chat(agent, "Hello");
  chat(agent, name_said);
  const Diagnosis diagnosis = diagnose(agent, {name_said, name_asked});
  CHECK(diagnosis.turn == 2);
  CHECK(diagnosis.findings.empty());
}

TEST_CASE("a turn that left the window is traced to the turn that pushed it out", "[diagnosis]") {
  Agent agent;
  set_budget(agent, 20);
  chat(agent, name_said);                                   // 3 and 5 tokens
  chat(agent, "The weather has been grey all week long.");  // 10 and 1
  chat(agent, "The weather has been grey all week long.");  // 10 and 1
  const Diagnosis diagnosis = diagnose(agent, {name_said, name_asked});
  REQUIRE(diagnosis.findings.size() == 2);
  CHECK(diagnosis.findings[0].cause == Cause::fell_out);
  CHECK(diagnosis.findings[0].at_turn == 4);
  // The reply repeats the name, so a budget that reaches back to the reply is enough.
  CHECK(diagnosis.findings[0].remedy.value().settings.window.token_budget == 28);
  CHECK(diagnosis.findings[1].cause == Cause::never_stored);
  CHECK(diagnosis.findings[1].remedy.value().remember == name_said);
  CHECK(agent.state().long_term->count() == 0);
}

TEST_CASE("a memory that shares no word with the question is not found", "[diagnosis]") {
  const Agent agent;
  remember(agent, "The oboe lesson starts at noon.");
  const Finding finding = only_finding(agent, "The oboe lesson starts at noon.", "When is music?");
  CHECK(finding.cause == Cause::no_shared_word);
  CHECK(finding.remedy.value().question == "When is music? (oboe)");
}

TEST_CASE("the missing part is the one that would change the reply", "[diagnosis]") {
  const Agent agent;
  for (const char* said : {"My name is Noor and I'm vegan.", "My name is Noor. I'm vegan."}) {
    CHECK(diagnose(agent, {said, "What should I make for lunch?"}).sentence == "I'm vegan.");
  }
}

TEST_CASE("the word that is added to a question does not give the answer away", "[diagnosis]") {
  const Agent agent;
  const std::string said = "I'm Noor and I really enjoy fencing";
  const std::string question = "who am I and what's my hobby?";
  remember(agent, said);
  CHECK(only_finding(agent, said, question).remedy.value().question == question + " (enjoy)");
}

TEST_CASE("an outranked memory is given its rank and the smallest k", "[diagnosis]") {
  const Agent agent;
  remember(agent, "Tea grows in Assam.");
  for (const std::string shop : {"Oslo", "Porto", "Leeds", "Kyoto"}) {
    remember(agent, "Green tea shop in " + shop);
  }
  const Finding finding = only_finding(agent, "Tea grows in Assam.", "Which green tea shop?");
  CHECK(finding.cause == Cause::outranked);
  CHECK(finding.rank == 5);
  CHECK(finding.remedy.value().settings.agent.recall.search.k == 5);
}

TEST_CASE("a memory that a lazy read skips is fixed by reading every time", "[diagnosis]") {
  Agent agent;
  agent.configure({.agent = {.recall = {.read = ReadPolicy::lazy}}}, {});
  remember(agent, name_said);
  const Finding finding = only_finding(agent, name_said, name_asked);
  CHECK(finding.cause == Cause::not_read);
  CHECK(finding.remedy.value().settings.agent.recall.read == ReadPolicy::proactive);
}

TEST_CASE("a diagnosis needs both a sentence and a question", "[diagnosis]") {
  CHECK(refusal_of([] { diagnose(Agent(), {" ", name_asked}); }).field() == "said");
  CHECK(refusal_of([] { diagnose(Agent(), {name_said, ""}); }).field() == "question");
}

TEST_CASE("the sentence that the question is about is known in other words", "[diagnosis]") {
  const Evidence evidence =
      evidence_in("My name is Sam. I live in Porto.", "Where do I live?").at(0);
  CHECK(evidence.sentence == "I live in Porto.");
  CHECK(evidence.is_in("The user lives in Porto."));
  CHECK(evidence.is_in("I moved to Porto."));
  CHECK_FALSE(evidence.is_in("I live in Leeds."));
  CHECK_FALSE(evidence.is_in("Porto is lovely."));
}

TEST_CASE("the suggested budget is the smallest that brings the name back", "[diagnosis]") {
  std::mt19937 random(14);
  for (int round = 0; round < 6; ++round) {
    Agent agent;
    set_budget(agent, static_cast<Tokens>(random() % 8));
    chat(agent, name_said);
    for (auto left = 1 + (random() % 4); left > 0; --left) {
      chat(agent, std::string(1 + (random() % 60), 'x'));
    }
    const Diagnosis diagnosis = diagnose(agent, {name_said, name_asked});
    Settings settings = diagnosis.findings.at(0).remedy.value().settings;
    REQUIRE(preview(agent.state(), settings, name_asked).reply.text == name_answered);
    --settings.window.token_budget;
    REQUIRE(preview(agent.state(), settings, name_asked).reply.text == "I don't know your name.");
  }
}

TEST_CASE("the mock answers again from the parts that are left in a prompt", "[diagnosis]") {
  Agent agent;
  remember(agent, name_said);
  const Trace trace = chat(agent, name_asked);
  const auto without = [&](const std::vector<std::size_t>& parts) {
    return without_parts(trace, parts, agent.state().short_term->history());
  };
  CHECK(without({}).prompt.request.system == trace.prompt.request.system);
  CHECK(without({0}).prompt.request.system == "Known fact: My name is Sam.");
  CHECK(without({0}).reply.text == name_answered);
  CHECK(without({1}).reply.text == "I don't know your name.");
  CHECK(refusal_of([&] { without({2}); }).field() == "parts");
  CHECK(refusal_of([&] { without({3}); }).field() == "parts");
}

TEST_CASE("a tool call and its results leave a prompt together", "[diagnosis]") {
  Agent agent;
  agent.state().short_term->add(
      {{.role = Role::assistant, .tool_calls = {{"a", "look", "{}"}, {"b", "look", "{}"}}},
       {.role = Role::tool, .content = "one", .tool_call_id = "a"},
       {.role = Role::tool, .content = "two", .tool_call_id = "b"}},
      {});
  const Trace trace = chat(agent, "Hello");
  REQUIRE(trace.prompt.request.messages.size() == 4);
  for (std::size_t part = 1; part <= 3; ++part) {
    const Trace rest = without_parts(trace, {&part, 1}, agent.state().short_term->history());
    CHECK(rest.prompt.request.messages.size() == 1);
  }
}

}  // namespace
}  // namespace memory_lab
