#include <array>
#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/base/json/file_format.hpp"
#include "core/base/json/parser.hpp"
#include "tests/core/refusal.hpp"

using namespace memory_lab;

namespace {

Error refusal_to_parse(const std::string& text) {
  return refusal_of([&] { parse_json(text, 1); });
}

std::string nested(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

struct Pet {
  std::string name;
};

void read_fields(JsonObject& fields, Pet& pet) { pet.name = fields.get("name").text(); }

void write_fields(JsonWriter& json, const Pet& pet) { json.field("name", pet.name); }

void rename_title(nlohmann::json& file) {
  file["name"] = file["title"];
  file.erase("title");
}

}  // namespace

TEST_CASE("the writer's text is exactly what nlohmann/json would write", "[json]") {
  std::string text = "é🙂";
  for (char byte = 0; byte < 127; ++byte) text += byte;
  JsonWriter json(JsonWriter::Layout::indented);
  json.object([&] {
    json.field("empty", std::vector<int>{});
    json.field("numbers", std::vector{0.1, 1.0, 1e-7, 1e300});
    json.key("object").object([&] { json.field("yes", true); });
    json.field("text", text);
  });
  const std::string written = std::move(json).take();
  CHECK(nlohmann::json::parse(written).dump(2) == written);
  CHECK(parse_json(written, 1)["text"] == text);
}

TEST_CASE("a syntax error names its line and its column in characters", "[json]") {
  CHECK(mentions(refusal_to_parse("{\r\n  \"é\": ?}"), "not valid JSON at line 2, column 8"));
  CHECK(mentions(refusal_to_parse("[1,"), "cut off: it ends at line 1, column 4"));
  CHECK(mentions(refusal_to_parse(""), "line 1, column 1"));
  CHECK(mentions(refusal_to_parse(std::string("{}\0{}", 5)), "column 3"));
  CHECK(refusal_to_parse("[\"\xFF\"]").code() == ErrorCode::invalid_file);
  CHECK(refusal_to_parse("[1e999]").code() == ErrorCode::invalid_file);
}

TEST_CASE("a byte order mark is passed over", "[json]") {
  CHECK(parse_json("\xEF\xBB\xBF[1]", 1).size() == 1);
}

TEST_CASE("nesting stops at 64 levels", "[json]") {
  CHECK(parse_json(nested(64), 1).is_array());
  CHECK(refusal_to_parse(nested(65)).code() == ErrorCode::too_large);
  CHECK(refusal_to_parse(nested(100'000)).code() == ErrorCode::too_large);
}

TEST_CASE("an older file passes through the migrations that it lacks", "[json]") {
  static constexpr std::array<Migration, 1> migrations{rename_title};
  const FileFormat format{.name = "pet", .migrations = migrations};
  CHECK(format.load<Pet>(R"({"format": "pet", "version": 1, "title": "Rex"})").name == "Rex");
  CHECK(format.load<Pet>(R"({"format": "pet", "version": 2, "name": "Rex"})").name == "Rex");
}

TEST_CASE("a file too large to load is not saved", "[json]") {
  const FileFormat format{.name = "pet"};
  const Pet pet{std::string(limits::file_bytes, 'x')};
  CHECK(refusal_of([&] { return format.save(pet); }).code() == ErrorCode::too_large);
}
