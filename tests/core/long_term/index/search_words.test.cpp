#include "core/long_term/index/terms/search_words.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/recall/recall.hpp"

using namespace memory_lab;

namespace {

using Texts = std::vector<std::string>;

/// Checks that both methods rank `best` strictly above the others, and can name a shared word.
void check_first(const std::string& query, const std::string& best, const Texts& others = {}) {
  LongTermMemory store;
  // A tie goes to the newer memory, so the right one is stored first.
  store.remember({.text = best}, {});
  for (const std::string& text : others) store.remember({.text = text}, {});
  store.remember({.text = "Something else entirely."}, {});
  for (const RecallMethod method : {RecallMethod::words, RecallMethod::keyword}) {
    CAPTURE(query, method);
    const std::vector<Hit> hits = recall(store, query, {.search = {.method = method}}).hits;
    REQUIRE_FALSE(hits.empty());
    CHECK(hits[0].memory.text == best);
    CHECK_FALSE(hits[0].shared_words.empty());
    if (hits.size() > 1) CHECK(hits[0].relevance > hits[1].relevance);
  }
}

}  // namespace

TEST_CASE("a word is found with or without its accents", "[search]") {
  check_first("creperie", "We met at the crêperie.");
  check_first("izmir", "Ofis İzmir'de.");
  check_first("Lodz", "She studies in Łódź.");
  check_first("São Paulo", "The office is in Sao Paulo.");
  check_first("pho", "Lunch was phở.");
  check_first("oeuvre", "Son œuvre est immense.");
  check_first("αθηνα", "Μένω στην Αθήνα.");
  check_first("елка", "Это ёлка.");
}

TEST_CASE("marks that make another letter are kept", "[search]") {
  CHECK(plain_spelling("мой") != plain_spelling("мои"));
  CHECK(plain_spelling("ガラ") != plain_spelling("カラ"));
}

TEST_CASE("an exact spelling ranks above another spelling", "[search]") {
  check_first("résumé", "Send the résumé.", {"Send the resume."});
  check_first("resume", "Send the resume.", {"Send the résumé."});
  check_first("año", "Un año más.", {"Un ano más."});
  check_first("schon", "Das war schon gut.", {"Das war schön gut."});
  check_first("1200", "Rent: 1200.", {"Rent: 1,200."});
}

TEST_CASE("the signs of C++ and C# belong to the name", "[search]") {
  const std::string c = "The driver is written in C.";
  const std::string cpp = "The engine is written in C++.";
  const std::string sharp = "The editor is written in C#.";
  check_first("C++", cpp, {c, sharp});
  check_first("what uses c#?", sharp, {c, cpp});
  check_first("C", c, {cpp, sharp});
  check_first("c++", "We moved to C++20 last year.", {c});
  check_first("F#", "The piece is in F♯ minor.", {"The piece is in F minor."});
  check_first("A+", "My essay got an A+.", {"My essay got a B+."});
  CHECK(search_words("x+z") == Texts{"x", "z"});
}

TEST_CASE("a number is found with or without its separators", "[search]") {
  check_first("1200", "The rent is 1,200 a month.");
  check_first("25,000", "The car cost 25000.", {"Bus 25 is late."});
  check_first("1250000.50", "They raised $1,250,000.50.");
  check_first("120000", "The fee is 1,20,000 rupees.");
  check_first("3400", "Das kostet 3'400 Franken.");
  check_first("5550142", "Call 555-0142.");
  check_first("10:30", "We start at 10:30.", {"We start at 30:10."});
  CHECK(search_words("rooms 4,5 and 6, 700") == Texts{"rooms", "4", "5", "6", "700"});
}

TEST_CASE("a word is found with or without its hyphens, and by its parts", "[search]") {
  check_first("wifi", "The wi-fi is in the attic.");
  check_first("e-mail", "Her email bounced.");
  check_first("todo", "It is on my to-do list.");
  check_first("covid19", "I had COVID‑19 twice.");
  check_first("known", "It is a well-known trick.");
  check_first("part-time", "The job is part time.");
}

TEST_CASE("a date is found as a whole, however it is written", "[search]") {
  const std::string march = "The exam is on 2027-03-04.";
  const std::string april = "The exam is on 2027-04-03.";
  check_first("2027-03-04", march, {april});
  check_first("2027/04/03", april, {march});
  check_first("4 March 2027", march, {april});
  check_first("April 3rd, 2027", april, {march});
  check_first("2027-03-04", "The exam is on the 4th of March 2027.", {april});
  check_first("2027-03-04", "Logged at 2027-03-04T10:30Z.", {april});
  check_first("03/04/2027", "It is due 03/04/2027.", {"It is due 04/03/2027."});
}
