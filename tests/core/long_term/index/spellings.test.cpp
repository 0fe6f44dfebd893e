#include "core/long_term/index/terms/spellings.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "core/base/text/words.hpp"

using namespace memory_lab;

TEST_CASE("the quick reader finds the same words as the walker", "[keyword]") {
  const std::vector<std::string> pieces{"Tea", "a",  "3",  "5",  " ",  " ",   " ",  ".",
                                        ",",   "?",  "'s", "'",  "'T", "l",   "ll", ":",
                                        "-",   "\n", "é",  "猫", "🙂", {'\0'}};
  std::mt19937 random(1);
  SpellingReader reader;
  for (int round = 0; round < 10000; ++round) {
    std::string text;
    for (auto left = random() % 9; left > 0; --left) text += pieces[random() % pieces.size()];

    std::multiset<std::string> walked;
    for (WordWalker walker(text); walker.next();) walked.emplace(walker.word().folded);
    std::multiset<std::string> read;
    for (const Spelling& spelling : reader.read(text)) {
      REQUIRE(spelling.hash == Spelling::of(spelling.text).hash);
      read.emplace(spelling.text);
    }
    REQUIRE(read == walked);
  }
}
