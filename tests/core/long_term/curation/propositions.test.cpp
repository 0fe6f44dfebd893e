#include "core/long_term/curation/propositions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string_view>

namespace memory_lab {
namespace {

bool repeats(std::string_view text, std::string_view original, Person user = Person::first) {
  return propositions_in(original).at(0).is_in(text, user);
}

TEST_CASE("a text has a proposition for each statement, and none for chat", "[propositions]") {
  CHECK(propositions_in("I'm vegetarian and allergic to peanuts.").size() == 2);
  CHECK(propositions_in("Spare key under the flowerpot").size() == 1);
  CHECK(propositions_in("Thanks a lot. What is my locker code?").empty());
}

TEST_CASE("a proposition is known in other words and in the second person", "[propositions]") {
  CHECK(repeats("I moved to Porto.", "I live in Porto."));
  CHECK(repeats("Sure: you live in Porto.", "My home is Porto.", Person::second));
  CHECK(repeats("My locker code is 4417, remember", "The locker code is 4417."));
}

TEST_CASE("the same value is not enough if it is denied or is another's", "[propositions]") {
  CHECK_FALSE(repeats("My sister lives in Leeds.", "I live in Leeds."));
  CHECK_FALSE(repeats("I don't like olives any more.", "I like olives."));
  CHECK_FALSE(repeats("I like green tea.", "I like tea."));
  CHECK_FALSE(repeats("My bike code is 4417.", "My locker code is 4417."));
}

}  // namespace
}  // namespace memory_lab
