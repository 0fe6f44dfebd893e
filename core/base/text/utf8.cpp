#include "core/base/text/utf8.hpp"

#include <array>

#include "core/base/text/ascii.hpp"

namespace memory_lab {
namespace {

constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr std::size_t shortest_size(char32_t code) {
  if (code < 0x80) return 1;
  if (code < 0x800) return 2;
  return code < 0x10000 ? 3 : 4;
}

constexpr std::size_t announced_size(char32_t lead) {
  if (lead < 0xC0 || lead >= 0xF8) return 0;
  if (lead < 0xE0) return 2;
  return lead < 0xF0 ? 3 : 4;
}

}  // namespace

Character decode_utf8(std::string_view text, std::size_t offset) {
  constexpr Character malformed{.code = replacement_character, .size = 1};
  const char32_t lead = static_cast<unsigned char>(text[offset]);
  if (lead < 0x80) return {.code = lead, .size = 1};

  const std::size_t size = announced_size(lead);
  if (size == 0 || size > text.size() - offset) return malformed;
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(offset + 1, size - 1)) {
    if (!is_continuation(byte)) return malformed;
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (surrogate || code > 0x10FFFF || shortest_size(code) != size) return malformed;
  return {.code = code, .size = size};
}

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> lead_bits{0x00, 0xC0, 0xE0, 0xF0};
  std::size_t following = shortest_size(code) - 1;
  text += static_cast<char>(lead_bits[following] | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

bool is_valid_utf8(std::string_view text) {
  while (true) {
    text.remove_prefix(ascii_prefix(text).size());
    if (text.empty()) return true;
    const Character character = decode_utf8(text, 0);
    if (character.size != shortest_size(character.code)) return false;
    text.remove_prefix(character.size);
  }
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += is_continuation(byte) ? 0U : 1U;
  return count;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t surrogate_pairs = 0;
  for (const char byte : text)
    surrogate_pairs += static_cast<unsigned char>(byte) >= 0xF0 ? 1U : 0U;
  return count_characters(text) + surrogate_pairs;
}

std::string_view clip_characters(std::string_view text, std::size_t count) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (is_continuation(text[offset])) continue;
    if (count == 0) return text.substr(0, offset);
    --count;
  }
  return text;
}

std::string_view clip_bytes(std::string_view text, std::size_t size) {
  if (size >= text.size()) return text;
  while (size > 0 && is_continuation(text[size])) --size;
  return text.substr(0, size);
}

}  // namespace memory_lab
