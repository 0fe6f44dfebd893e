#include "core/long_term/curation/mentions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

namespace memory_lab {
namespace {

bool holds_memory(std::string_view text, const std::string& words, const std::string& value = "") {
  Memory memory{.text = words};
  memory.own_details().value = value;
  return mentions_any(text, std::vector{Memory{.text = "something else"}, memory});
}

}  // namespace

TEST_CASE("a text mentions a memory in any letter case and punctuation", "[mentions]") {
  CHECK(holds_memory("Well, I LOVE green-tea!", "I love green tea."));
  CHECK(holds_memory("КАЗАНЬ", "Казань"));
  CHECK(holds_memory(R"({"content":"Yes.\ngreen\ttea"})", "green tea"));
  CHECK(holds_memory("我的猫叫小白吗", "小白"));
}

TEST_CASE("a text mentions a fact if it holds the fact's value", "[mentions]") {
  CHECK(holds_memory("I'm Sam.", "The user's name is Sam.", "Sam"));
}

TEST_CASE("part of a word is no mention, and a memory without words has none", "[mentions]") {
  CHECK_FALSE(holds_memory("The same team", "tea", "Sam"));
  CHECK_FALSE(holds_memory("What?!", "?!"));
}

}  // namespace memory_lab
