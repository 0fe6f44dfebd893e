#include "core/spacing.hpp"

#include <cstddef>

#include "core/text/utf8.hpp"

namespace memory_lab {
namespace {

bool is_white_space(char32_t code) {
  constexpr std::u32string_view others = U"\x85\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  if (code <= U'~') return code == U' ' || (code >= U'\t' && code <= U'\r');
  return (code >= U'\u2000' && code <= U'\u200A') || others.find(code) != std::u32string_view::npos;
}

}  // namespace

bool is_blank(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = decode_utf8(text, offset);
    if (!is_white_space(character.code)) return false;
    offset += character.size;
  }
  return true;
}

std::string one_line(std::string_view text) {
  std::string line;
  bool after_space = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = decode_utf8(text, offset);
    const bool space = is_white_space(character.code);
    if (!space) {
      if (after_space && !line.empty()) line += ' ';
      line += text.substr(offset, character.size);
    }
    after_space = space;
    offset += character.size;
  }
  return line;
}

}  // namespace memory_lab
