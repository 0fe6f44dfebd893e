#pragma once

#include <string>
#include <string_view>

// Most text is ASCII, which needs no decoding and no tables. Fast paths are built from these.

namespace memory_lab {

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_ascii_lower(char byte) { return byte >= 'a' && byte <= 'z'; }

constexpr char ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

/// Returns the text up to its first byte that is not ASCII.
std::string_view ascii_prefix(std::string_view text);

/// Appends the text with its ASCII letters in lower case, and all other bytes as they are.
void append_ascii_lower(std::string& lower, std::string_view text);

}  // namespace memory_lab
