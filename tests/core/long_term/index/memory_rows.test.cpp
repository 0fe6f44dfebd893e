#include "core/long_term/index/memory_rows.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace memory_lab;

TEST_CASE("a memory that takes a freed row is found there, and the erased one is not", "[search]") {
  MemoryRows rows;
  for (const std::size_t number : {1U, 2U, 3U}) rows.insert({number});
  rows.erase({2});
  CHECK(rows.find({0}) == no_row);
  CHECK(rows.insert({4}) == 1);
  CHECK(rows.insert({5}) == 3);
  CHECK(rows.find({2}) == no_row);
  CHECK(rows.find({3}) == 2);
  CHECK(rows.find({4}) == 1);
  rows.erase({4});
  CHECK(rows.find({4}) == no_row);
  CHECK(rows.size() == 3);
}
