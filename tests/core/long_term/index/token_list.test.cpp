#include "core/long_term/index/terms/token_list.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text/words.hpp"

using namespace memory_lab;

TEST_CASE("the fast path finds the same words as the tokenizer", "[search]") {
  constexpr auto pieces = std::to_array<std::string_view>(
      {"tea", "Ann", "I", "l", "s", "4",  "50", " ",      " ",      " ",  ",",  ".",
       "!",   "?",   "'", "’", "-", "\n", "É",  "\u0301", "\u00AD", "東", "京", "🙂"});
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int piece = 0; piece < 12; ++piece) text += pieces.at(random() % pieces.size());

    std::vector<std::string> expected;
    for (Tokenizer tokenizer(text); tokenizer.next();)
      expected.emplace_back(tokenizer.word().folded);
    const TokenList list(text);
    std::vector<std::string> found;
    for (const TokenList::Token& token : list.tokens()) found.emplace_back(token.word);
    CAPTURE(text);
    REQUIRE(found == expected);
  }
}
