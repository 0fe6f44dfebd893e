#pragma once

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <utility>

#include "core/agent/agent.hpp"
#include "tests/core/edit_text.hpp"

namespace memory_lab {

inline Trace chat(Agent& agent, std::string message) {
  PendingExchange pending = agent.begin(std::move(message), {});
  pending.exchange.finish_with_mock();
  return agent.commit(pending);
}

inline MemoryId remember(const Agent& agent, std::string text) {
  return agent.state().long_term->remember({.text = std::move(text)}, {});
}

/// Words, with the characters that JSON and UTF-8 find hardest.
inline std::string random_text(std::mt19937& random) {
  using namespace std::string_view_literals;
  constexpr std::array pieces{"My name is Sam. "sv, "oboe "sv,  "我的猫"sv, "🙂"sv,     "\"\\"sv,
                              "\r\n\t"sv,           "\0\x1f"sv, "name "sv,  "Казань "sv};
  std::string text = "x";
  for (auto left = random() % 5; left > 0; --left) text += pieces.at(random() % pieces.size());
  return text;
}

/// One of every kind of change, chosen at random.
inline void change_at_random(Agent& agent, std::mt19937& random) {
  LongTermMemory& store = *agent.state().long_term;
  const MemoryId id{random() % 6};
  Settings settings = agent.state().settings();
  switch (random() % 12) {
    case 0:
    case 1:
      store.remember({.text = random_text(random),
                      .importance = static_cast<double>(random()) / 7,
                      .tags = {random_text(random)}},
                     {});
      break;
    case 2:
      store.forget(id, {});
      break;
    case 3:
      if (store.find(id) != nullptr) edit_text(store, id, random_text(random));
      break;
    case 4:
      settings.window.token_budget = static_cast<Tokens>(random() % 60);
      settings.agent.instructions = random_text(random);
      agent.configure(settings, {});
      break;
    case 5:
      agent.state().short_term->add(
          {{.role = Role::assistant, .tool_calls = {{"c", "look", random_text(random)}}},
           {.role = Role::tool, .content = random_text(random), .tool_call_id = "c"}},
          {});
      break;
    case 6:
      agent.note({"mark", random_text(random)}, {});
      break;
    case 7:
      agent.new_session({});
      break;
    default:
      chat(agent, random_text(random));
  }
}

}  // namespace memory_lab
