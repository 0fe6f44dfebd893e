#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/index/recall_index.hpp"
#include "core/long_term/index/scoring/features.hpp"

using namespace memory_lab;

namespace {

struct Line {
  std::string speaker;
  std::string text;
};

/// One session, whose messages have the ids 1, 2 and so on.
class Chat {
 public:
  explicit Chat(const std::vector<Line>& lines, MemoryKind kind = MemoryKind::episode) {
    for (const auto& [speaker, text] : lines) {
      Memory memory{.id = {++size_}, .text = text};
      memory.kind = kind;
      memory.speaker = speaker;
      index.add(memory);
    }
  }

  [[nodiscard]] std::vector<std::size_t> best(std::string_view query, std::size_t limit) const {
    std::vector<std::size_t> ids;
    for (const Candidate& hit : index.search({query, RecallMethod::keyword, limit}).best) {
      ids.push_back(hit.id.number);
    }
    return ids;
  }

  /// Returns -1 if the message is not scored at all.
  [[nodiscard]] float feature(Feature which, std::size_t id, std::string_view text,
                              RecallMethod method = RecallMethod::keyword) const {
    float value = -1;
    const auto observe = [&](MemoryId scored, std::span<const float> features) {
      if (scored.number == id) value = features[static_cast<std::size_t>(which)];
    };
    const Query query{.text = text, .method = method, .observe_features = observe};
    REQUIRE(index.search(query).method == method);
    return value;
  }

  RecallIndex index;

 private:
  std::size_t size_ = 0;
};

std::vector<Line> with_filler(std::vector<Line> lines, std::size_t count, const std::string& text) {
  lines.insert(lines.begin() + 1, count, {"Ida", text});
  return lines;
}

}  // namespace

TEST_CASE("a match reaches across a burst of short messages, and fades over long ones", "[chat]") {
  const std::vector<Line> ends{{"Ida", "bought a kayak"}, {"Ida", "bright orange"}};
  std::string long_text;
  for (int word = 0; word < 30; ++word) long_text += "word ";
  const auto reach = [&](std::size_t count, const std::string& text) {
    return Chat(with_filler(ends, count, text))
        .feature(Feature::nearby_coverage, count + 2, "kayak");
  };
  CHECK(reach(6, "lol") > reach(1, long_text));
  CHECK(reach(6, "lol") > 3 * reach(6, long_text));
  CHECK(reach(12, "lol") == 0);
}

TEST_CASE("a reply inherits its question, even late and without a question mark", "[chat]") {
  const Chat chat({{"Ida", "whats the kayak called"},
                   {"Ida", "just curious"},
                   {"Omar", "haha"},
                   {"Omar", "Marigold"}});
  CHECK(chat.feature(Feature::question_bm25, 2, "kayak") == 0);
  CHECK(chat.feature(Feature::question_bm25, 4, "kayak") > 0);
  CHECK(chat.feature(Feature::question_bm25, 3, "kayak") >
        chat.feature(Feature::question_bm25, 4, "kayak"));
}

TEST_CASE("a turn without a speaker may answer the turn before it", "[chat]") {
  const Chat chat({{"", "Is the kayak new?"}, {"", "Second hand."}});
  CHECK(chat.feature(Feature::question_bm25, 2, "kayak") == 1);
  CHECK(chat.feature(Feature::only_speaker, 2, "kayak") == 0);
}

TEST_CASE("the turn that raises a subject is told from those that repeat it", "[chat]") {
  const Chat chat({{"Ida", "got a kayak"}, {"Omar", "a kayak, wow"}});
  CHECK(chat.feature(Feature::first_mention, 1, "kayak") == 1);
  CHECK(chat.feature(Feature::first_mention, 2, "kayak") == 0);
}

TEST_CASE("what people say of themselves is told from what they say of the listener", "[chat]") {
  const Chat chat({{"Ida", "ok"}, {"Ida", "your kayak leaks"}, {"Ida", "MY kayak leaks"}});
  CHECK(chat.feature(Feature::first_person, 2, "kayak") == 0);
  CHECK(chat.feature(Feature::first_person, 3, "kayak") == 1);
  CHECK(chat.feature(Feature::about_only_speaker, 2, "Ida's kayak") == 0.25F);
  CHECK(chat.feature(Feature::about_only_speaker, 3, "Ida's kayak") == 0.75F);
}

TEST_CASE("a topic finds its examples in episodes, but not in facts", "[chat]") {
  const std::vector<Line> lines{
      {"", "the printer jammed"}, {"", "two hamsters"}, {"", "a cold day"}};
  CHECK(Chat(lines).best("Which pets?", 1) == std::vector<std::size_t>{2});
  CHECK(Chat(lines, MemoryKind::fact).best("Which pets?", 3).empty());
}

TEST_CASE("an example counts less than its topic, and once for all of its names", "[chat]") {
  const Chat chat({{"", "a pet"}, {"", "a hamster"}, {"", "a printer"}});
  const float example = chat.feature(Feature::bm25, 2, "pet");
  CHECK((example > 0 && example < chat.feature(Feature::bm25, 1, "pet")));
  CHECK(chat.feature(Feature::bm25, 2, "pet animal") == example);
}

TEST_CASE("a word that only frames the question counts for little", "[chat]") {
  const Chat chat({{"", "they mentioned it"}, {"", "a kayak"}});
  CHECK(chat.feature(Feature::bm25, 1, "Who mentioned a kayak?") < 0.5F);
  CHECK(chat.feature(Feature::bm25, 2, "Who mentioned a kayak?") == 1);
}

TEST_CASE("a name that someone answers to twice names that speaker", "[chat]") {
  const auto names_ida = [](const std::string& greeting, const std::string& second_answerer) {
    const Chat chat({{"Omar", greeting},
                     {"Omar", "long time"},
                     {"user_81", "my kayak sank"},
                     {"Omar", greeting},
                     {second_answerer, "hello"}});
    return chat.feature(Feature::only_speaker, 3, "What happened to Ida's kayak?") == 1;
  };
  CHECK(names_ida("Hey Ida!", "user_81"));
  CHECK(names_ida("hi, Ida", "user_81"));
  CHECK_FALSE(names_ida("Hey Ida!", "Omar"));
  CHECK_FALSE(names_ida("Hey Ida!", "user_82"));
  CHECK_FALSE(names_ida("Hey Ida called today", "user_81"));
}

TEST_CASE("hybrid lends a cosine to the turns nearby and to a reply", "[chat]") {
  Chat chat({{"Ida", "one?"}, {"Omar", "two"}, {"Omar", "three"}, {"Omar", "four"}});
  const std::vector<float> east{1, 0};
  const std::vector<float> north{0, 1};
  for (std::size_t id = 1; id <= 4; ++id) chat.index.put_vector({id}, id == 1 ? east : north);
  chat.index.put_query_vector("boat", east);
  const auto feature = [&](Feature which, std::size_t id) {
    return chat.feature(which, id, "boat", RecallMethod::hybrid);
  };
  CHECK(feature(Feature::question_cosine, 2) > 0.99F);
  CHECK(feature(Feature::nearby_cosine, 2) > feature(Feature::nearby_cosine, 4));
  CHECK(feature(Feature::nearby_cosine, 4) > 0.5F);
  CHECK(feature(Feature::adjacent_cosine, 4) == 0);
  CHECK(feature(Feature::session_cosine, 4) > 0.99F);
}

TEST_CASE("one huge session has a small pool, unless every hit is wanted", "[chat]") {
  const Chat chat(std::vector<Line>(2000, {"", "kayak"}));
  std::size_t scored = 0;
  const auto count = [&](MemoryId /*id*/, std::span<const float> /*features*/) { ++scored; };
  const Query query{.text = "kayak", .method = RecallMethod::keyword, .observe_features = count};
  CHECK(chat.index.search(query).best.size() == query.limit);
  CHECK(scored < 300);
  CHECK(chat.best("kayak", 2000).size() == 2000);
}

TEST_CASE("a query with more terms than a set has bits still matches by all of them", "[chat]") {
  std::vector<Line> lines;
  std::string query = "pets";
  for (int number = 100; number < 140; ++number) {
    lines.push_back({"", "item" + std::to_string(number)});
    query += ' ' + lines.back().text;
  }
  CHECK(Chat(lines).feature(Feature::bm25, 40, query) > 0);
}

TEST_CASE("a date in numbers is read only if its order is certain", "[chat]") {
  const auto read = [](std::string_view text) {
    const QueryDate date = QueryDate::parse(text);
    return std::pair(date.day, date.month);
  };
  CHECK(read("on 03.04.2027?") == std::pair(3U, 4U));
  CHECK(read("on 23/04/2027") == std::pair(23U, 4U));
  CHECK(read("on 4/23/2027") == std::pair(23U, 4U));
  CHECK(read("on 03/04/2027") == std::pair(0U, 0U));
  CHECK_FALSE(QueryDate::parse("version 1.2.3").names_date());
}
