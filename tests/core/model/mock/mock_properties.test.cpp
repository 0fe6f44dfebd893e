#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>
#include <vector>

#include "core/base/text/utf8.hpp"
#include "core/model/mock/mock_model.hpp"

using namespace memory_lab;

namespace {

using Texts = std::vector<std::string>;

/// Something with one value at a time. In a form, "@" stands for the value.
struct Topic {
  Texts forms;
  Texts questions;
  Texts values;
};

std::vector<Topic> topics() {
  return {
      {{"My name is @", "I'm @", "call me @", "The user name is @", "User's name is @"},
       {"What is my name?", "who am i", "Do you remember my name?"},
       {"Will", "May", "van der Berg", "Dr. Jean-Luc O'Neil", "李明", "Иван", "محمد", "प्रिया"}},
      {{"I live in @", "I've moved to @", "the user lives in @"},
       {"Where do I live?", "Which city do I live in?"},
       {"Porto", "São Paulo", "St. Ives", "Trinidad and Tobago", "東京"}},
      {{"I work as @", "My job is @", "The user works as @"},
       {"What is my job?", "What do I do for a living?"},
       {"a beekeeper", "an air traffic controller", "a nurse"}},
      {{"My dog's name is @", "my dog is called @", "I have a dog named @"},
       {"What is my dog's name?", "What is my dog called?"},
       {"Rex", "Sir Barks", "豆豆"}},
      {{"My locker code is @", "The user's locker code is @"},
       {"What is my locker code?", "tell me my locker code"},
       {"4417", "3.14", "A-113"}},
      {{"my favourite food is @", "My favorite food is @"},
       {"What's my favourite food?"},
       {"fish and chips", "crème brûlée", "bread, butter and jam"}},
  };
}

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  std::size_t below(std::size_t count) { return random_() % count; }
  const std::string& pick(const Texts& texts) { return texts[below(texts.size())]; }

 private:
  std::mt19937 random_;
};

std::string filled(std::string form, const std::string& value) {
  return form.replace(form.find('@'), 1, value);
}

bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// Replies to the lines, and checks that each used span is the text that the reply gives.
MockReply checked_reply(const Texts& lines, LineSource earlier_voice) {
  std::vector<MockLine> prompt;
  for (const std::string& line : lines) prompt.push_back({earlier_voice, line});
  prompt.back().source = LineSource::user;
  MockReply reply = mock_reply(prompt);
  CAPTURE(lines, reply.text);
  CHECK_FALSE(reply.text.empty());
  for (const UsedSpan& span : reply.used) {
    CHECK(lines.at(span.line).substr(span.begin, span.end - span.begin) == span.value);
    CHECK(has(reply.text, span.value));
  }
  return reply;
}

}  // namespace

TEST_CASE("the mock gives the newest stated value, and no value that was not stated", "[mock]") {
  const std::vector<Topic> all = topics();
  const Texts links{". ", " and ", ", ", "; ", "\n"};
  const Texts distractions{"Is it true that #?", "Suppose #.", "Maybe #."};
  Dice dice(2);
  for (int round = 0; round < 300; ++round) {
    Texts lines;
    Texts newest(all.size());
    for (std::size_t count = dice.below(7); count > 0; --count) {
      const std::size_t topic = dice.below(all.size());
      const std::string& value = dice.pick(all[topic].values);
      const std::string statement = filled(dice.pick(all[topic].forms), value);
      if (dice.below(4) == 0) {
        std::string line = dice.pick(distractions);
        lines.push_back(line.replace(line.find('#'), 1, statement));
        lines.emplace_back("Anyway");
        continue;
      }
      newest[topic] = value;
      if (lines.empty() || dice.below(2) == 0) {
        lines.push_back(statement);
      } else {
        lines.back() += dice.pick(links) + statement;
      }
    }
    const std::size_t asked = dice.below(all.size());
    lines.push_back(dice.pick(all[asked].questions));

    const MockReply reply =
        checked_reply(lines, round % 2 == 0 ? LineSource::user : LineSource::memory);
    CAPTURE(lines, reply.text);
    for (const Topic& topic : all) {
      for (const std::string& value : topic.values)
        CHECK(has(reply.text, value) == (value == newest[asked]));
    }
    if (newest[asked].empty()) {
      CHECK(reply.text.starts_with("I don't know"));
      CHECK(reply.used.empty());
    } else {
      CHECK(reply.text.ends_with(' ' + newest[asked] + '.'));
      CHECK(reply.used.size() == 1);
      CHECK(checked_reply({reply.text, lines.back()}, LineSource::assistant).text == reply.text);
    }
  }
}

TEST_CASE("any name and hobby come back in the lab's wording", "[mock]") {
  const std::string question = "What is my name and what do I enjoy?";
  const Texts names = topics()[0].values;
  Dice dice(3);
  for (const std::string hobby :
       {"rock and roll", "playing the oboe", "live music", "Dungeons & Dragons", "C++", "爬山",
        "hiking, chess and baking", "Pride and Prejudice", "3D printing", "going to the gym",
        "stand-up comedy and working out", "Doctor Who", "Formula 1", "Go", "IT", "🍕"}) {
    const std::string& name = dice.pick(names);
    const std::string expected =
        filled(filled("Sure: your name is @, and you enjoy @.", name), hobby);
    const std::string fact = filled(filled("- The user name is @ and loves @.", name), hobby);
    CHECK(checked_reply({fact, question}, LineSource::memory).text == expected);
    CHECK(checked_reply({expected, question}, LineSource::assistant).text == expected);
  }
}

TEST_CASE("a jumble of words gets a well-formed reply", "[mock]") {
  const Texts pieces{"my ",
                     "name ",
                     "is ",
                     "I ",
                     "I'm ",
                     "'s ",
                     "like ",
                     "not ",
                     "and ",
                     ", ",
                     "? ",
                     ". ",
                     "what ",
                     "the ",
                     "user ",
                     "Sam ",
                     "\"",
                     "(",
                     "of ",
                     "do ",
                     "you ",
                     "your ",
                     "a ",
                     "it ",
                     "have ",
                     "called ",
                     "我的",
                     "叫",
                     "什么",
                     "\u0301",
                     "\u200D",
                     "😀",
                     "\n",
                     "im ",
                     "’",
                     "ʼ",
                     "call me ",
                     "hi ",
                     "from ",
                     "allergy ",
                     "I was told: \"",
                     "is my ",
                     "mi ",
                     "es ",
                     ": "};
  Dice dice(4);
  for (int round = 0; round < 600; ++round) {
    Texts lines(2);
    for (std::string& line : lines) {
      for (std::size_t count = dice.below(10); count > 0; --count) line += dice.pick(pieces);
    }
    CHECK(is_valid_utf8(
        checked_reply(lines, round % 2 == 0 ? LineSource::user : LineSource::assistant).text));
  }
}

TEST_CASE("a reply stays short however much the prompt states", "[mock]") {
  Texts lines;
  for (int index = 0; index < 1000; ++index)
    lines.push_back("I like hobby" + std::to_string(index));
  lines.emplace_back("What do I like?");
  const MockReply reply = checked_reply(lines, LineSource::user);
  CHECK(reply.text.size() < 1000);
  CHECK(reply.text.ends_with("hobby999."));
}
