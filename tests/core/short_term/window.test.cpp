#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "core/base/limits.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "tests/core/refusal.hpp"

using namespace memory_lab;

namespace {

using Places = std::vector<std::size_t>;

Message turn(Role role, std::size_t tokens) {
  return {.role = role, .content = std::string(4 * tokens, 'x')};
}

Message call(const std::vector<std::string>& ids) {
  Message message{.role = Role::assistant};
  for (const std::string& id : ids) message.tool_calls.push_back({id, "look", "{}"});
  return message;
}

Message result(const std::string& id) {
  return {.role = Role::tool, .content = "seen", .tool_call_id = id};
}

Conversation tangled_conversation(std::mt19937& random) {
  Conversation conversation;
  std::size_t calls = 0;
  for (auto left = random() % 14; left > 0; --left) {
    const auto kind = random() % 8;
    const std::string id = std::to_string(calls);
    if (kind < 2) {
      conversation.turns.push_back(kind == 0 ? call({id}) : call({id, id + "b"}));
      ++calls;
    } else if (kind < 5) {
      conversation.turns.push_back(result(std::to_string(calls - 1) + (kind == 2 ? "b" : "")));
    } else {
      conversation.turns.push_back(turn(kind == 5 ? Role::system : Role::user, 1 + (random() % 3)));
    }
  }
  return conversation;
}

Places kept(const Window& window) {
  Places places;
  for (const WindowTurn& turn : window.turns) places.push_back(turn.place.value());
  return places;
}

}  // namespace

TEST_CASE("a budget of 6 keeps two turns of 2 tokens, not three", "[window]") {
  ShortTermMemory memory;
  for (int i = 0; i < 4; ++i) memory.add({{.content = "turn " + std::to_string(i) + " here"}}, {});
  CHECK(kept(memory.window(6)) == Places{2, 3});
  CHECK(kept(memory.window(9)) == Places{0, 1, 2, 3});
}

TEST_CASE("the window is the longest run of newest turns under the budget", "[window]") {
  std::mt19937 random(2);
  for (int round = 0; round < 300; ++round) {
    ShortTermMemory memory;
    std::vector<std::size_t> sizes(random() % 15);
    for (std::size_t& size : sizes) {
      size = 1 + (random() % 12);
      memory.add({turn(random() % 2 == 0 ? Role::user : Role::assistant, size)}, {});
    }
    const std::size_t budget = random() % 70;

    Places longest;
    for (std::size_t first = 0; first < sizes.size() && longest.empty(); ++first) {
      std::size_t total = 0;
      for (std::size_t place = first; place < sizes.size(); ++place) {
        total += sizes[place];
        longest.push_back(place);
      }
      if (total >= budget) longest.clear();
    }
    REQUIRE(kept(memory.window(static_cast<Tokens>(budget))) == longest);
  }
}

TEST_CASE("at any budget system turns stay, tool pairs hold and every turn has a fate",
          "[window]") {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    const ShortTermMemory memory({}, tangled_conversation(random));
    const History& history = memory.history();
    for (Tokens budget = history.system_tokens() + 1; budget < 35; ++budget) {
      const Window window = memory.select({.token_budget = budget});
      std::multiset<std::string> calls;
      std::multiset<std::string> results;
      std::size_t system_turns = 0;
      Tokens total = 0;
      for (const std::size_t place : kept(window)) {
        const Message& message = history[place].message;
        for (const ToolCall& made : message.tool_calls) calls.insert(made.id);
        if (message.role == Role::tool) results.insert(message.tool_call_id);
        if (message.role == Role::system) ++system_turns;
        total += history[place].tokens;
      }
      REQUIRE(total < budget);
      REQUIRE(calls == results);
      REQUIRE(system_turns == history.system_places().size());

      std::size_t next = 0;
      for (const TurnRun& run : window.runs) {
        REQUIRE((run.from == next && run.tokens == history.tokens(run.from, run.to)));
        next = run.to;
      }
      REQUIRE(next == history.size());
    }
  }
}

TEST_CASE("a tool result goes when its call does not fit, and the runs say why", "[window]") {
  const ShortTermMemory memory({}, {{turn(Role::user, 1), call({"c1"}), result("c1"),
                                     turn(Role::assistant, 1), turn(Role::user, 1)}});
  std::vector<Reason> reasons;
  for (const TurnRun& run : memory.window(4).runs) reasons.push_back(run.reason);
  CHECK(reasons == std::vector{Reason::older, Reason::too_big, Reason::unpaired, Reason::fits});
  CHECK(kept(memory.window(6)) == Places{1, 2, 3, 4});
}

TEST_CASE("system turns that fill the budget are an error", "[window]") {
  const ShortTermMemory memory({}, {{turn(Role::system, 10)}});
  CHECK(refusal_of([&] { return memory.select({.token_budget = 10}); }).code() ==
        ErrorCode::over_budget);
  CHECK(kept(memory.select({.token_budget = 11})) == Places{0});
}

TEST_CASE("turns are added all together or not at all", "[window]") {
  ShortTermMemory memory;
  const auto add_after_good_turn = [&](const Message& bad) {
    return refusal_of([&] { memory.add({turn(Role::user, 1), bad}, {}); });
  };
  CHECK(add_after_good_turn({.content = "\xFF"}).field() == "content");
  CHECK(add_after_good_turn({.tool_call_id = "c1"}).field() == "toolCallId");
  CHECK(add_after_good_turn(call({"c1", "c1"})).field() == "toolCalls[1].id");
  CHECK(add_after_good_turn(turn(Role::user, limits::text_bytes)).code() == ErrorCode::too_large);
  CHECK(memory.history().size() == 0);
}
