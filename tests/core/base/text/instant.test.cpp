#include "memory_lab/instant.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace memory_lab;

TEST_CASE("a time is read in each ISO 8601 form", "[instant]") {
  CHECK(Instant::parse("1970-01-02").value().milliseconds() == 86'400'000);
  CHECK(Instant::parse("2024-02-29T12:00:00.25Z").value().milliseconds() == 1'709'208'000'250);
  CHECK(Instant::parse("1969-12-31T23:59:59.999999").value().milliseconds() == -1);
  CHECK(Instant::parse("1970-01-01T05:30+05:30").value().milliseconds() == 0);
  CHECK(Instant::parse("1970-01-01 00:00-0100").value().milliseconds() == 3'600'000);
}

TEST_CASE("a time keeps the text it was given", "[instant]") {
  CHECK(text_of(Instant::parse("2026-03-01T09:30+01:00").value()) == "2026-03-01T09:30+01:00");
}

TEST_CASE("what is no real time is refused", "[instant]") {
  for (const char* text : {"", "today", "2023-02-29", "2026-13-01", "2026-1-1", "2026-01-01T24:00",
                           "2026-01-01T10", "2026-01-01T10:00:00.", "2026-01-01T10:00Zulu"}) {
    INFO(text);
    CHECK_FALSE(Instant::parse(text).has_value());
  }
}
