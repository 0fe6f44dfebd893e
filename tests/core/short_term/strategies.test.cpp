#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "core/base/text/utf8.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/summary/summary_request.hpp"
#include "memory_lab/settings.hpp"

using namespace memory_lab;

namespace {

constexpr std::array sayings{"",
                             "My name is Ada.",
                             "By the way, it failed with error 7, sorry.",
                             "我的猫叫豆豆我的猫叫豆豆我的猫叫豆豆",
                             ", : ,",
                             "Summary so far:"};

Conversation random_conversation(std::mt19937& random) {
  Conversation conversation;
  for (auto left = random() % 20; left > 0; --left) {
    Message turn{.role = static_cast<Role>(1 + (random() % 3)),
                 .content = sayings.at(random() % sayings.size())};
    const std::string id = std::to_string(random() % 2);
    if (turn.role == Role::tool) turn.tool_call_id = id;
    if (turn.role == Role::assistant && random() % 2 == 0) turn.tool_calls = {{id, "look", "{}"}};
    conversation.turns.push_back(turn);
  }
  return conversation;
}

bool keeps_the_rules(const Window& window, const History& history, Tokens budget) {
  Tokens total = 0;
  std::vector<std::size_t> places;
  for (const auto& [turn, place] : window.turns) {
    if (!is_valid_utf8(turn.message.content)) return false;
    total += tokens_in(turn.message);
    if (place) places.push_back(*place);
  }
  const auto is_kept = [&](std::size_t place) { return std::ranges::binary_search(places, place); };
  const auto is_whole = [&](std::size_t place) {
    const std::vector<std::size_t> group = history.group_of(place);
    return !group.empty() && std::ranges::all_of(group, is_kept);
  };
  const std::size_t accounted = window.runs.empty() ? 0 : window.runs.back().to;
  return (total == 0 || total < budget) && std::ranges::is_sorted(places) &&
         std::ranges::all_of(places, is_whole) && accounted == history.size();
}

}  // namespace

TEST_CASE("every strategy keeps the rules at every budget, whatever a model's summary holds") {
  for (unsigned seed = 0; seed < 8; ++seed) {
    std::mt19937 random(seed);
    const ShortTermMemory memory({}, random_conversation(random));
    for (std::size_t strategy = 0; strategy < names_of(Strategy{}).size(); ++strategy) {
      for (Tokens budget = 0; budget < 70; ++budget) {
        CAPTURE(seed, strategy, budget);
        const WindowSettings settings{budget, static_cast<Strategy>(strategy)};
        const Window window = memory.select(settings);
        REQUIRE(keeps_the_rules(window, memory.history(), budget));

        const auto request = SummaryRequest::for_window(window, memory, settings);
        if (!request) continue;
        std::string text;
        for (auto left = random() % 120; left > 0; --left) text += left % 9 == 0 ? " " : "é";
        const SummaryAttempt attempt = request->judge({.text = text});
        REQUIRE(keeps_the_rules(request->window_after(attempt), memory.history(), budget));
        const ModelSummary stale{.text = text, .covers = random() % memory.history().size()};
        REQUIRE(keeps_the_rules(memory.select(settings, stale), memory.history(), budget));
      }
    }
  }
}
