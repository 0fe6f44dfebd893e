#include "core/language/change_cues.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace memory_lab;

TEST_CASE("a sentence that takes something back looks like a correction", "[corrections]") {
  for (const char* sentence :
       {"Sorry, that was wrong.", "oops typo, it's Wanjiru", "sorry I meant 20", "well 21",
        "Actually, the server runs Debian.", "No, it's in the library.", "just kidding", "*Leeds",
        "Scratch that.", "no wait, Tuesday", "It's actually room 5."}) {
    CAPTURE(sentence);
    CHECK(looks_like_correction(sentence));
  }
}

TEST_CASE("an apology or a question does not look like a correction", "[corrections]") {
  for (const char* sentence :
       {"", "*", "Sorry, my English is not good.", "No thanks.", "Well done!",
        "Actually, can you shorten it?", "It is in the library."}) {
    CAPTURE(sentence);
    CHECK_FALSE(looks_like_correction(sentence));
  }
}
