#include "core/base/json/tagged_union.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace memory_lab;

namespace {

struct Rang {
  static constexpr std::string_view type = "rang";
  std::size_t times = 0;

  friend void write_fields(JsonWriter& json, const Rang& event) {
    json.field("times", event.times);
  }
  friend void read_fields(JsonObject& fields, Rang& event) {
    event.times = fields.get("times").count();
  }
};

struct Unreadable {
  [[maybe_unused]] static constexpr std::string_view type = "unreadable";

  [[maybe_unused]] friend void write_fields(JsonWriter& /*json*/, const Unreadable& /*event*/) {}
};

}  // namespace

TEST_CASE("an alternative that has no reader does not compile", "[json]") {
  STATIC_CHECK(Tagged<Rang>);
  STATIC_CHECK_FALSE(Tagged<Unreadable>);
}

TEST_CASE("an alternative is written with its name, and read back by that name alone", "[json]") {
  using Nested = std::variant<std::variant<Rang>>;
  JsonWriter json;
  json.object([&] { write_tagged(json, Nested{Rang{.times = 3}}); });
  const std::string text = std::move(json).take();
  CHECK(text == R"({"type":"rang","times":3})");

  const JsonDocument document(text, JsonDocument::Source::file);
  JsonObject fields = document.root().object();
  Nested read;
  CHECK_FALSE(read_tagged(fields, "knocked", read));
  REQUIRE(read_tagged(fields, "rang", read));
  CHECK(std::get<Rang>(std::get<0>(read)).times == 3);
}
