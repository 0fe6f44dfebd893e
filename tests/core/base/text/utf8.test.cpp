#include "core/base/text/utf8.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "core/base/text/tokens.hpp"

using namespace memory_lab;

TEST_CASE("a token is four characters, rounded down, and every text has one", "[text]") {
  CHECK(estimate_tokens("") == 1);
  CHECK(estimate_tokens("seven 7") == 1);
  CHECK(estimate_tokens("Sure: your name is Sam.") == 5);
  CHECK(estimate_tokens("我的猫叫豆豆😀😀") == 2);
}

TEST_CASE("characters of every size survive writing and reading", "[text]") {
  const char32_t code = GENERATE(0x0U, 0x7FU, 0x80U, 0x7FFU, 0x800U, 0xFFFDU, 0x10000U, 0x10FFFFU);
  std::string text;
  append_utf8(text, code);
  CHECK(is_valid_utf8(text));
  CHECK((decode_utf8(text, 0).code == code));
  CHECK(decode_utf8(text, 0).size == text.size());
}

TEST_CASE("overlong, surrogate, oversized and cut-off sequences are not valid", "[text]") {
  const std::string text = GENERATE("\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                    "\xE6\x88", "\x80", "\xFF");
  CHECK_FALSE(is_valid_utf8(text));
  CHECK(decode_utf8(text, 0).size == 1);
}

TEST_CASE("an emoji is two units long in JavaScript", "[text]") {
  CHECK(utf16_length("aé猫😀") == 5);
}

TEST_CASE("clipping never splits a character", "[text]") {
  CHECK(clip_characters("aé猫😀", 3) == "aé猫");
  CHECK(clip_characters("aé猫😀", 9) == "aé猫😀");
  CHECK(clip_characters("aé", 0).empty());
  CHECK(clip_bytes("aé猫😀", 5) == "aé");
  CHECK(clip_bytes("aé猫😀", 6) == "aé猫");
  CHECK(clip_bytes("😀", 3).empty());
}
