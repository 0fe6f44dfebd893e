#include "core/agent/journal/sessions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <utility>

#include "tests/core/edit_text.hpp"
#include "tests/core/sample_agent.hpp"

namespace memory_lab {
namespace {

const Memory& remember_from_turn(const Agent& agent, std::string text, std::size_t turn) {
  Memory memory{.text = std::move(text)};
  memory.own_details().turn = turn;
  LongTermMemory& store = *agent.state().long_term;
  return *store.find(store.remember(std::move(memory), {}));
}

}  // namespace

TEST_CASE("a memory leads to its turn in an earlier conversation, even after an edit",
          "[sessions]") {
  Agent agent;
  chat(agent, "Hello.");
  agent.new_session({});
  chat(agent, "I keep bees.");
  const MemoryId id = remember_from_turn(agent, "Keeps bees", 0).id;
  agent.new_session({});
  LongTermMemory& store = *agent.state().long_term;
  edit_text(store, id, "Keeps wasps");

  CHECK(sessions_in(agent.journal()).size() == 3);
  const SourceTurn source = source_turn(agent.journal(), *store.find(id)).value();
  CHECK(source.conversation == 2);
  CHECK_FALSE(source.is_present);
  CHECK(source.message.content == "I keep bees.");
}

TEST_CASE("a memory from a checkpoint leads only to a turn that holds its words", "[sessions]") {
  Agent saved;
  chat(saved, "I keep bees.");
  const Memory& bees = remember_from_turn(saved, "keep bees", 0);
  const Memory& ants = remember_from_turn(saved, "keep ants", 0);
  const Memory& later = remember_from_turn(saved, "bees", 2);

  const Agent loaded(State::restore(saved.state().snapshot()));
  CHECK(source_turn(loaded.journal(), bees).value().is_present);
  CHECK_FALSE(source_turn(loaded.journal(), ants));
  CHECK_FALSE(source_turn(loaded.journal(), later));
  CHECK_FALSE(source_turn(loaded.journal(), {.text = "bees"}));
}

}  // namespace memory_lab
