#include "core/long_term/index/terms/stemmer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <string>

#include "core/long_term/index/terms/term.hpp"

using namespace memory_lab;

TEST_CASE("forms of a word share a term, and other scripts pass through", "[stemmer]") {
  for (const char* form : {"run", "runs", "running", "ran"}) CHECK(term_of(form) == "run");
  CHECK(term_of("generously") == "generous");
  for (const char* word : {"", "'", "'''", "'s'", "живу", "豆豆", "4417"}) {
    CHECK(std::string(word).find(term_of(word)) != std::string::npos);
  }
}

TEST_CASE("every word of Snowball's English list gets Snowball's stem", "[stemmer]") {
  const char* chosen = std::getenv("SNOWBALL_DATA");
  const std::string folder = chosen != nullptr ? chosen : "/usr/share/snowball/data";
  std::ifstream words(folder + "/english/voc.txt");
  std::ifstream stems(folder + "/english/output.txt");
  if (!words || !stems) SKIP("Install Debian's snowball-data, or set SNOWBALL_DATA to its folder.");

  std::size_t count = 0;
  std::string mistakes;
  for (std::string word, stem; std::getline(words, word) && std::getline(stems, stem); ++count) {
    if (english_stem(word) != stem) mistakes += word + ' ';
  }
  CHECK(mistakes.empty());
  CHECK(count > 29'000);
}
