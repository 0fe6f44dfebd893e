#include "core/base/text/sentences.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace memory_lab;
using Sentences = std::vector<std::string_view>;

TEST_CASE("a sentence keeps its punctuation and loses the space around it", "[text]") {
  CHECK(sentences_in("  One. Two?!  \"Three.\" four ") ==
        Sentences{"One.", "Two?!", "\"Three.\"", "four"});
  CHECK(sentences_in(" \r\n\t").empty());
}

TEST_CASE("a line break ends a sentence", "[text]") {
  CHECK(sentences_in("- one\r\n\r\n- Dr.\nTwo") == Sentences{"- one", "- Dr.", "Two"});
}

TEST_CASE("titles, initials, numbers and addresses do not end a sentence", "[text]") {
  CHECK(sentences_in("Dr. J. R. Smith paid 3.14 at example.com, e.g. today.").size() == 1);
}

TEST_CASE("a plain opening word starts a sentence even after an initial or no space", "[text]") {
  CHECK(sentences_in("I take vitamin C. My name is Sam.I like tea.") ==
        Sentences{"I take vitamin C.", "My name is Sam.", "I like tea."});
}

TEST_CASE("the stops of other scripts need no space", "[text]") {
  CHECK(sentences_in("我叫李明。你呢？नमस्ते।") == Sentences{"我叫李明。", "你呢？", "नमस्ते।"});
}
