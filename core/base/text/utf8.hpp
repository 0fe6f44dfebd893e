#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace memory_lab {

inline constexpr char32_t replacement_character = 0xFFFD;

/// One code point, and the number of bytes that encode it.
struct Character {
  char32_t code = 0;
  std::size_t size = 0;
};

/// The character that starts at `offset`, which must lie inside the text. A byte that starts no
/// well-formed character reads as U+FFFD of size 1.
Character decode_utf8(std::string_view text, std::size_t offset);

void append_utf8(std::string& text, char32_t code);

/// False for overlong forms, surrogates, values past U+10FFFF and cut-off characters.
bool is_valid_utf8(std::string_view text);

/// The number of code points.
std::size_t count_characters(std::string_view text);

/// Returns the text's length in JavaScript. For a prefix, this turns a byte offset into a string
/// index.
std::size_t utf16_length(std::string_view text);

/// The first `count` code points, or the whole text if it has fewer.
std::string_view clip_characters(std::string_view text, std::size_t count);

/// The longest prefix of at most `size` bytes that splits no character.
std::string_view clip_bytes(std::string_view text, std::size_t size);

}  // namespace memory_lab
