#include "core/long_term/facts/assertions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>
#include <vector>

#include "core/long_term/facts/habits.hpp"
#include "core/long_term/facts/rewording.hpp"

namespace memory_lab {
namespace {

Assertion only_assertion(const std::string& text) {
  const Assertions assertions = assertions_in(text);
  CAPTURE(text);
  REQUIRE(assertions.size() == 1);
  return assertions[0];
}

/// The one assertion of a text, written as "subject|attribute|value".
std::string triple(const std::string& text) {
  const Assertion one = only_assertion(text);
  return one.subject + '|' + one.attribute + '|' + (one.negated ? "not " : "") + one.value;
}

bool text_replaces(const std::string& newer, const std::string& older) {
  return replaces(only_assertion(newer), only_assertion(older));
}

TEST_CASE("attributes, traits, standing rules and other subjects are read", "[facts]") {
  CHECK(triple("I live in Leeds.") == "|home|Leeds");
  CHECK(triple("The user plays the oboe.") == "|play|the oboe");
  CHECK(triple("I don't play the oboe any more.") == "|play|not the oboe");
  CHECK(triple("I have two cats.") == "|have|two cats");
  CHECK(triple("Never use emoji.") == "|use|not emoji");
  CHECK(triple("Ann lives in Leeds.") == "Ann|home|Leeds");
  CHECK(triple("The capital of France is Paris.") == "France|capital|Paris");
}

TEST_CASE("questions, fragments and very long texts assert nothing", "[facts]") {
  for (const char* text : {"", "I", "I have", "I can", "The", "Ann's", "Always",
                           "Do I play the oboe?", "I have a question."}) {
    CAPTURE(text);
    CHECK(assertions_in(text).empty());
  }
  std::string text = "I live in Leeds.";
  text.resize(4000, ' ');
  CHECK(assertions_in(text).size() == 1);
  CHECK(assertions_in(text + ' ').empty());
}

TEST_CASE("a fact replaces another only when both cannot be true", "[facts]") {
  CHECK(text_replaces("I moved to Porto.", "I live in Leeds."));
  CHECK(text_replaces("My car is blue.", "My car is red."));
  CHECK(text_replaces("I hate olives.", "I like olives."));
  CHECK(text_replaces("I no longer play the oboe.", "I play the oboe."));
  CHECK_FALSE(text_replaces("My car is old.", "My car is red."));
  CHECK_FALSE(text_replaces("I live in a flat.", "I live in Leeds."));
  CHECK_FALSE(text_replaces("I play chess.", "I play the oboe."));
  CHECK_FALSE(text_replaces("I don't live in Porto.", "I live in Leeds."));
  CHECK_FALSE(text_replaces("Ann lives in Porto.", "I live in Leeds."));
  CHECK_FALSE(text_replaces("My friend lives in Porto.", "My friend lives in Leeds."));
}

TEST_CASE("a repeat must agree in value and in polarity", "[facts]") {
  const Assertions known = assertions_in("I like olives.");
  CHECK(is_among(only_assertion("I love OLIVES."), known));
  CHECK_FALSE(is_among(only_assertion("I hate olives."), known));
  CHECK_FALSE(is_among(only_assertion("I don't like olives."), known));
}

TEST_CASE("a fact's fields are read from its text, and again after an edit", "[facts]") {
  Memory before{.text = "I live in Leeds.", .kind = MemoryKind::fact};
  describe(before);
  CHECK(before.details().subject == "user");
  CHECK(before.details().attribute == "home");
  Memory after = before;
  after.text = "Ann works as a vet.";
  redescribe(after, before);
  CHECK(after.details().subject == "Ann");
  CHECK(after.details().attribute == "work");
  CHECK(before.details().value == "Leeds");
}

TEST_CASE("fields that the caller gave win over the text, and notes assert nothing", "[facts]") {
  Memory fact{.text = "I like tea.", .kind = MemoryKind::fact};
  fact.own_details().attribute = "lives_in";
  fact.own_details().value = "Porto";
  describe(fact);
  CHECK(replaces(assertions_of(fact).at(0), only_assertion("I live in Leeds.")));
  CHECK(assertions_of({.text = "I live in Leeds."}).empty());
}

TEST_CASE("removing one assertion from a text keeps the others", "[facts]") {
  const std::string text = "I live in Leeds and like tea and chess.";
  const Assertions all = assertions_in(text);
  REQUIRE(all.size() == 3);
  CHECK(without_assertions(text, {all[0]}) == "I like tea. I like chess.");
  CHECK(without_assertions(text, {all[1]}) == "I live in Leeds. I like chess.");
  CHECK(without_assertions(text, all).empty());
  CHECK_FALSE(says_only(text, all[0]));
  CHECK(says_only("I live in Leeds now.", only_assertion("I live in Leeds now.")));
}

TEST_CASE("episodes that differ only in their time describe the same habit", "[facts]") {
  CHECK(without_times("Ran 5 km on Monday morning") == "Ran 5 km");
  CHECK(habit_in("Ran 5 km on Monday") == habit_in("Yesterday, ran 5 km"));
  CHECK(habit_in("Did run 5 km") != habit_in("Did not run 5 km"));
  CHECK(habit_in("Ran 5 km?").empty());
  CHECK(habit_in("Ran today").empty());
}

TEST_CASE("an assertion from any mix of words points at its value in the text", "[facts]") {
  const std::vector<std::string> pieces{"I like", "I have",     "I play",    "I'm",
                                        "my dog", "Ann",        "Ann's job", "the wifi password",
                                        "is",     "not",        "and",       "tea",
                                        "Rex",    "always use", ",",         ".",
                                        "\"",     "我叫",       "🙂",        "lives in"};
  std::mt19937 random(14);
  int found = 0;
  int reworded = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (auto left = random() % 8; left > 0; --left) {
      text += pieces.at(random() % pieces.size()) + ' ';
    }
    CAPTURE(text);
    const Assertions all = assertions_in(text);
    for (const Assertion& one : all) {
      ++found;
      REQUIRE(text.substr(one.value_begin, one.value.size()) == one.value);
      REQUIRE(one.begin <= one.value_begin);
      REQUIRE(one.value_begin + one.value.size() <= one.end);
      if (const auto sentence = in_own_words(text, all, one)) {
        ++reworded;
        REQUIRE(sentence->find(one.value.substr(1)) != std::string::npos);
      }
    }
  }
  CHECK(found > 30);
  CHECK(reworded > 30);
}

}  // namespace
}  // namespace memory_lab
