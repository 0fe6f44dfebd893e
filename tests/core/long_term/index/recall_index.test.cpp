#include "core/long_term/index/recall_index.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"

using namespace memory_lab;

namespace {

using Ids = std::vector<std::size_t>;

Instant at(const char* time) { return Instant::parse(time).value_or(Instant{}); }

Memory note(std::size_t id, std::string text) { return {.id = {id}, .text = std::move(text)}; }

Memory turn(std::size_t id, std::string text, std::string session, std::string speaker = "",
            const char* time = "2024-01-01") {
  Memory memory = note(id, std::move(text));
  memory.kind = MemoryKind::episode;
  memory.time = at(time);
  memory.scope.session_id = std::move(session);
  memory.speaker = std::move(speaker);
  return memory;
}

Ids found(const std::vector<Memory>& memories, std::string_view query, std::size_t limit = 9) {
  RecallIndex index;
  for (const Memory& memory : memories) index.add(memory);
  Ids ids;
  for (const Candidate& hit : index.search({query, RecallMethod::keyword, limit}).best) {
    ids.push_back(hit.id.number);
  }
  return ids;
}

std::vector<std::pair<std::size_t, double>> scores(const RecallIndex& index, const Query& query) {
  std::vector<std::pair<std::size_t, double>> all;
  for (const Candidate& hit : index.search(query).best) {
    double sum = 0;
    for (const ScorePart& part : hit.parts) sum += part.value;
    CHECK(std::abs(sum - hit.relevance) < 1e-6);
    all.emplace_back(hit.id.number, hit.relevance);
  }
  return all;
}

}  // namespace

TEST_CASE("keyword matches stems, and a rare word outweighs a common one", "[keyword]") {
  const std::vector notes{note(1, "she hikes"), note(2, "user one"), note(3, "user two"),
                          note(4, "tea")};
  CHECK(found(notes, "user hiking") == Ids{1, 3, 2});
  CHECK(found(notes, "what is it").empty());
}

TEST_CASE("the forms of a term count together, as one document", "[keyword]") {
  RecallIndex index;
  for (const Memory& memory : {note(1, "ran run runs"), note(2, "run run run"), note(3, "tea")}) {
    index.add(memory);
  }
  const auto hits = scores(index, {"running", RecallMethod::keyword});
  REQUIRE(hits.size() == 2);
  CHECK(hits[0].second == hits[1].second);
}

TEST_CASE("a text longer than a posting can count is still found and forgotten", "[keyword]") {
  std::string text;
  for (int times = 0; times < 4096; ++times) text += "tea ";
  RecallIndex index;
  index.add(note(1, text));
  CHECK(scores(index, {"tea", RecallMethod::keyword}).size() == 1);
  CHECK(scores(index, {"tea", RecallMethod::words}).front().second == 1);
  index.remove(note(1, text));
  index.add(note(2, "coffee"));
  CHECK(scores(index, {"tea", RecallMethod::keyword}).empty());
}

TEST_CASE("among very many sessions, a reply is still found by its question", "[keyword]") {
  std::vector<Memory> turns;
  for (std::size_t id = 1; id <= 200; ++id) turns.push_back(turn(id, "A dog.", std::to_string(id)));
  turns.push_back(turn(201, "What is your dog called?", "last"));
  turns.push_back(turn(202, "Pepper.", "last"));
  CHECK(found(turns, "What is the dog called?", 2) == Ids{202, 201});
}

TEST_CASE("keyword works in any script", "[keyword]") {
  const std::vector notes{note(1, "我的猫叫豆豆"), note(2, "Я живу в Казани")};
  CHECK(found(notes, "我的猫叫什么") == Ids{1});
  CHECK(found(notes, "где я ЖИВУ") == Ids{2});
}

TEST_CASE("a reply is found by its question, but not from another session or user", "[keyword]") {
  Memory stranger = turn(2, "Biscuit.", "a");
  stranger.scope.user_id = "bob";
  const std::vector turns{turn(1, "What is your dog called?", "a"), stranger, turn(3, "Rex.", "b"),
                          turn(4, "Pepper.", "a")};
  CHECK(found(turns, "dog") == Ids{4, 1});
}

TEST_CASE("a named speaker and a named date pick among similar turns", "[keyword]") {
  const std::vector turns{turn(1, "I baked bread", "a", "Ann Lee", "2023-05-09"),
                          turn(2, "I baked bread", "b", "Bob", "2023-05-25"),
                          turn(3, "I baked bread", "c", "Bob", "2023-09-01")};
  CHECK(found(turns, "What did Ann bake?", 1) == Ids{1});
  CHECK(found(turns, "What did Bob bake in May?", 1) == Ids{2});
  CHECK(found(turns, "What happened on 8 May 2023?") == Ids{1, 2});
  CHECK(found(turns, "Who is Ann?") == Ids{1});
}

TEST_CASE("a date is read as people write it, and a verb is not a month", "[keyword]") {
  const Day day = day_of(at("2023-05-08"));
  for (const char* text : {"on 8 May, 2023", "May 8th", "the 8th of may", "2023-05-08"}) {
    CHECK(QueryDate::parse(text).closeness(day) == 2.6F);
  }
  CHECK(QueryDate::parse("in December").closeness(day_of(at("2024-01-03"))) == 1);
  CHECK(QueryDate::parse("in May 2022").closeness(day) == 0);
  CHECK_FALSE(QueryDate::parse("May I march?").names_date());
}

TEST_CASE("a forgotten memory's vector does not pass to the next in its row", "[vectors]") {
  RecallIndex index;
  const std::vector<float> east{1, 0};
  index.add(note(1, "old"));
  index.put_vector({1}, east);
  index.put_query_vector("query", east);
  CHECK(index.search({"query", RecallMethod::meaning}).best.size() == 1);
  CHECK(index.unembedded(9).empty());
  index.remove(note(1, "old"));
  index.add(note(2, "new"));
  CHECK(index.search({"query", RecallMethod::meaning}).best.empty());
  CHECK(index.unembedded(9) == std::vector{MemoryId{2}});
}

TEST_CASE("results depend on what is held, not on how it came to be", "[keyword]") {
  std::mt19937 random(1);
  const auto pick = [&](const std::vector<std::string>& from) {
    return from[random() % from.size()];
  };
  const auto sentence = [&] {
    std::string text;
    for (std::size_t left = 1 + random() % 4; left > 0; --left) {
      text += pick({"run", "ran", "tea", "teas", "Ann", "the", "today", "why?"}) +
              pick({" ", " ", "1 ", "2 "});
    }
    return text;
  };

  RecallIndex index;
  std::map<std::size_t, Memory> held;
  for (int step = 0; step < 200; ++step) {
    const std::size_t id = 1 + random() % 30;
    if (const auto old = held.extract(id)) index.remove(old.mapped());
    if (random() % 3 != 0) {
      held[id] = random() % 4 == 0
                     ? note(id, sentence())
                     : turn(id, sentence(), pick({"", "a", "b"}), pick({"Ann", "Bob"}));
      index.add(held[id]);
    }
    RecallIndex fresh;
    for (const auto& [number, memory] : held) fresh.add(memory);
    const std::string query = sentence();
    for (const RecallMethod method : {RecallMethod::words, RecallMethod::keyword}) {
      auto all = scores(fresh, {query, method, 30});
      if (all.size() > 3) all.resize(3);
      REQUIRE(scores(index, {query, method, 3}) == all);
    }
  }
}
