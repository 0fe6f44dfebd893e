#include "core/language/superseding.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

using namespace memory_lab;

namespace {

bool replaces(std::string_view newer, std::string_view older) {
  return supersedes(statements_in(newer).at(0), statements_in(older).at(0));
}

}  // namespace

TEST_CASE("a new value or a denial supersedes the old statement", "[statements]") {
  CHECK(replaces("I moved to Porto", "I live in Leeds"));
  CHECK(replaces("I don't like olives any more", "I like Olives"));
  CHECK(replaces("I hate olives", "I love olives"));
  CHECK(replaces("actually I eat meat now", "I'm vegetarian"));
  CHECK(replaces("My favorite color is red", "My favourite colour is blue"));
  CHECK(replaces("I'm a pilot", "I work as a nurse"));
}

TEST_CASE("statements that can both be true leave each other alone", "[statements]") {
  CHECK_FALSE(replaces("I like figs", "I like olives"));
  CHECK_FALSE(replaces("I like C#", "I like C++"));
  CHECK_FALSE(replaces("My sister lives in Oslo", "I live in Leeds"));
  CHECK_FALSE(replaces("My dog's name is Rex", "My name is Sam"));
  CHECK_FALSE(replaces("I don't live in Rome", "I live in Leeds"));
  CHECK_FALSE(replaces("I work at Acme", "I'm a nurse"));
  CHECK_FALSE(replaces("I'm a night owl", "I'm a nurse"));
  CHECK_FALSE(replaces("I'm gluten-free", "I'm vegan"));
  CHECK_FALSE(replaces("I don't eat meat", "I'm vegan"));
  CHECK_FALSE(replaces("i'm livid", "My name is Sam"));
}

TEST_CASE("what still holds is what no later statement supersedes", "[statements]") {
  std::vector<Statement> statements = statements_in(
      "I live in Leeds. I moved to Porto. I don't live in Leeds. I like figs. I hate figs. "
      "I don't like figs. I like tea. I'm vegan. I eat meat. I don't eat meat. My name is Sam. "
      "i'm priya. i'm sam. My sister lives in Leeds.");
  REQUIRE(statements.size() == 14);
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    std::ranges::shuffle(statements, random);
    const std::vector<bool> holds =
        still_true(std::vector<KeyedStatement>(statements.begin(), statements.end()));
    for (std::size_t index = 0; index < statements.size(); ++index) {
      const auto retires = [&](const Statement& later) {
        return supersedes(later, statements[index]);
      };
      CHECK(holds[index] ==
            std::ranges::none_of(std::span(statements).subspan(index + 1), retires));
    }
  }
}
