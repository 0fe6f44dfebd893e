#include <catch2/catch_test_macros.hpp>
#include <string>

#include "core/agent/exchange/mock_request.hpp"
#include "core/agent/explain.hpp"
#include "tests/core/refusal.hpp"
#include "tests/core/sample_agent.hpp"

using namespace memory_lab;

TEST_CASE("the manual policy obeys a request to forget, and nothing else", "[agent]") {
  Agent agent;
  LongTermMemory& store = *agent.state().long_term;
  remember(agent, "I'm Noor and I really enjoy fencing");
  const MemoryId home = remember(agent, "I live in Cork.");
  const MemoryId others =
      store.remember({.text = "I enjoy fencing.", .scope = {.user_id = "ben"}}, {});
  for (const char* message : {"I live in Cork.", "just kidding",
                              "Could you forget that I enjoy fencing? I work at Acme."}) {
    chat(agent, message);
  }
  CHECK(store.find(home) != nullptr);
  CHECK(store.find(others) != nullptr);
  std::string texts;
  for (const Memory* memory : store.select({}, {})) {
    if (memory->id != home && memory->id != others) texts += memory->text;
  }
  CHECK(texts == "I'm Noor.");
}

TEST_CASE("the first exchange is inside the second one's prompt", "[agent]") {
  Agent agent;
  chat(agent, "My name is Sam.");
  const Trace trace = chat(agent, "What is my name?");
  CHECK(trace.reply.text == "Sure: your name is Sam.");
  CHECK(trace.prompt.request.messages.at(0).content == "My name is Sam.");
  CHECK(agent.state().short_term->history().tokens(0, 4) == 17);
}

TEST_CASE("a new session keeps the store and loses the conversation", "[agent]") {
  Agent agent;
  remember(agent, "The user name is Sam and loves hiking.");
  chat(agent, "Hello");
  agent.new_session({});
  const Trace trace = chat(agent, "What is my name and what do I enjoy?");
  CHECK(trace.reply.text == "Sure: your name is Sam, and you enjoy hiking.");
  CHECK(trace.prompt.request.messages.size() == 1);
}

TEST_CASE("each recalled fact is one line of the system prompt, oldest first", "[agent]") {
  Agent agent;
  remember(agent, "tea\nwith milk");
  remember(agent, "tea");
  CHECK(chat(agent, "tea?").prompt.request.system ==
        "You are a helpful assistant.\nKnown fact: tea with milk\nKnown fact: tea");
}

TEST_CASE("the parts of a prompt hold exactly what is sent", "[agent]") {
  std::mt19937 random(5);
  Agent agent;
  for (int round = 0; round < 60; ++round) {
    change_at_random(agent, random);
    const Trace trace = preview(agent.state(), agent.state().settings(), random_text(random));
    const ModelRequest& request = trace.prompt.request;
    std::string sent = request.system;
    for (const Message& message : request.messages) sent += '\n' + message.content;
    std::string shown;
    for (const PromptPart& part : trace.prompt.parts) shown += '\n' + part.text;
    REQUIRE(shown == '\n' + sent);
    REQUIRE(ask_mock(request) == trace.reply.text);
  }
}

TEST_CASE("nothing is written until there is a reply", "[agent]") {
  Agent agent;
  PendingExchange pending = agent.begin("Hello", {});
  CHECK(refusal_of([&] { agent.commit(pending); }).code() == ErrorCode::conflict);
  CHECK(refusal_of([&] { pending.exchange.answer({.text = " \n"}); }).code() ==
        ErrorCode::empty_reply);
  CHECK(agent.journal().size() == 0);
  CHECK(agent.state().short_term->history().size() == 0);
}

TEST_CASE("a reply that comes after a new session began is not stored", "[agent]") {
  Agent agent;
  PendingExchange pending = agent.begin("Hello", {});
  agent.new_session({});
  pending.exchange.finish_with_mock();
  CHECK(refusal_of([&] { agent.commit(pending); }).code() == ErrorCode::conflict);
}

TEST_CASE("a what-if changes the settings of the time and asks the mock again", "[agent]") {
  Agent agent;
  chat(agent, "My name is Sam.");
  chat(agent, "What is my name?");
  const Trace trace =
      what_if(agent, 3, [](Settings& then) { then.window.token_budget = 0; }).value();
  CHECK(trace.reply.text.find("Sam") == std::string::npos);
  CHECK(explain(agent, 3).value().reply.text == "Sure: your name is Sam.");
  CHECK_FALSE(explain(agent, 2).has_value());
}

TEST_CASE("a shared store outlives an agent that listened to it", "[agent]") {
  const Agent first;
  {
    const Agent second(State{.long_term = first.state().long_term});
    remember(second, "one");
    CHECK(second.journal().size() == 1);
  }
  remember(first, "two");
  CHECK(first.journal().size() == 2);
}
