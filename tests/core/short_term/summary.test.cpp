#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/short_term/short_term_memory.hpp"
#include "memory_lab/settings.hpp"

using namespace memory_lab;

namespace {

using Texts = std::vector<std::string>;

/// Messages of the user, in which no window may hold any of the `parts` without the `companion`.
struct Example {
  Texts messages;
  Texts parts;
  std::string companion;
};

std::vector<Example> lists() {
  return {
      {{"Do not do any of this:\n1. Delete the Orion backups.\n2. Restart server 7."},
       {"Orion", "server 7"},
       "Do not do any of this:"},
      {{"Never feed the dog these:\r\n\r\n- Grapes from Aldi\r\n- Lindt 70 chocolate"},
       {"Aldi", "Lindt"},
       "Never feed the dog"},
      {{"Avoid: 1. Mail Petra before 9. 2. Book the Vega hall."}, {"Petra", "Vega"}, "Avoid:"},
      {{"Things that were cancelled:\nThe Lisbon trip on 4 June\nThe Kestrel demo"},
       {"Lisbon", "Kestrel"},
       "cancelled:"},
      {{"## Rejected\n* Monday\n  a) Buy 40 Dell screens. Ask Ines first.\n* Hire Bruno"},
       {"Dell", "Ines", "Bruno"},
       "Rejected"},
      {{"None of these is true. I mean it:", "(1) The vault code is 8812.\n(2) Yusuf left."},
       {"8812", "Yusuf"},
       "None of these is true."},
      {{"Skip these.\n1) Unplug rack 12\n\nThat one is heavy.\n\n2) Wipe the Atlas disk"},
       {"rack 12", "Atlas"},
       "Skip these."},
  };
}

std::vector<Example> corrections() {
  return {
      {{"The workshop is in room 214.", "Sorry, that was wrong. It is in the library."},
       {"room 214"},
       "library"},
      {{"Our train leaves at 17:45 from Ghent.", "oops, I meant half past six"},
       {"17:45"},
       "half past six"},
      {{"The invoice comes to 930 euros. No wait, it is a thousand."}, {"930"}, "a thousand"},
      {{"Ask Marek for the Delta keys.", "Thanks.", "Scratch that. He has gone away."},
       {"Marek"},
       "Scratch that."},
      {{"The seminar starts on 12 May.", "I bought some pears.", "The bus was late.",
        "Correction: the seminar is a week later."},
       {"12 May"},
       "a week later"},
      {{"I live in Leeds.", "The bus was late.", "I moved to Porto."}, {"Leeds"}, "Porto"},
  };
}

void say(Conversation& conversation, const std::string& message) {
  conversation.turns.push_back({.role = Role::user, .content = message});
  conversation.turns.push_back({.role = Role::assistant, .content = "Noted."});
}

void chatter(Conversation& conversation, std::size_t messages, std::mt19937& random) {
  const Texts sayings{"It has been a long week.", "The plants need water.", "How are you?",
                      "My neighbour plays the tuba.", "Lunch cost 11 euros."};
  for (; messages > 0; --messages) say(conversation, sayings[random() % sayings.size()]);
}

std::string text_of(const Window& window) {
  std::string text;
  for (const WindowTurn& one : window.turns) text += one.turn.message.content + '\n';
  return text;
}

/// Checks every budget, and returns in how many windows a part appeared.
std::size_t check_windows(const Conversation& conversation, const std::vector<Example>& examples,
                          const std::optional<ModelSummary>& written = std::nullopt) {
  const ShortTermMemory memory({}, conversation);
  std::size_t appearances = 0;
  for (const Strategy strategy : {Strategy::summarize, Strategy::hierarchical}) {
    for (Tokens budget = 10; budget <= 160; ++budget) {
      const Window window = memory.select({budget, strategy}, written);
      const std::string text = text_of(window);
      for (const Example& example : examples) {
        const auto is_there = [&](const std::string& part) { return holds(text, part); };
        if (std::ranges::none_of(example.parts, is_there)) continue;
        ++appearances;
        CAPTURE(budget, text);
        REQUIRE(holds(text, example.companion));
      }
    }
  }
  return appearances;
}

void check_each(const std::vector<Example>& examples) {
  std::mt19937 random(1);
  for (const Example& example : examples) {
    Conversation conversation;
    for (const std::string& message : example.messages) say(conversation, message);
    chatter(conversation, 8, random);
    CAPTURE(example.messages);
    // Leaving everything out would also keep the rule.
    CHECK(check_windows(conversation, {example}) > 100);
  }
}

}  // namespace

TEST_CASE("a summary never has a list item without its heading", "[summary]") {
  check_each(lists());
}

TEST_CASE("a summary never has a statement without its correction", "[summary]") {
  check_each(corrections());
}

TEST_CASE("a summary never has a heading or a correction with nothing to refer to", "[summary]") {
  check_each({{{"Never send Amira these 3 files:\n- the draft"}, {"Amira"}, "the draft"},
              {{"The talk is upstairs.", "Sorry, I meant Hall 9."}, {"Hall 9"}, "The talk"}});
}

TEST_CASE("a reply that repeats a statement is tied to the correction too", "[summary]") {
  Conversation conversation;
  conversation.turns = {
      {.role = Role::user, .content = "Book it for the usual day."},
      {.role = Role::assistant, .content = "I booked Studio 5 for Friday 3 May."}};
  say(conversation, "That is wrong. We meet at weekends.");
  std::mt19937 random(1);
  chatter(conversation, 8, random);
  CHECK(check_windows(conversation, {{{}, {"Studio 5"}, "weekends"}}) > 0);
}

TEST_CASE("lists and corrections stay whole in any mixture, also beside a model's summary",
          "[summary]") {
  std::vector<Example> all = lists();
  for (const Example& example : corrections()) all.push_back(example);
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::ranges::shuffle(all, random);
    const std::vector<Example> examples(all.begin(), all.begin() + 4);
    Conversation conversation;
    for (const Example& example : examples) {
      chatter(conversation, random() % 3, random);
      for (const std::string& message : example.messages) say(conversation, message);
    }
    chatter(conversation, 3 + (random() % 6), random);

    CHECK(check_windows(conversation, examples) > 0);
    const std::size_t covers = random() % conversation.turns.size();
    check_windows(conversation, examples, ModelSummary{.text = "They chatted.", .covers = covers});
  }
}
