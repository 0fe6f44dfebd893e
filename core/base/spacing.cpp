#include "core/base/spacing.hpp"

#include <cstddef>

#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {

bool is_blank(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = decode_utf8(text, offset);
    if (!is_space(character.code)) return false;
    offset += character.size;
  }
  return true;
}

std::string one_line(std::string_view text) {
  std::string line;
  bool after_space = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = decode_utf8(text, offset);
    const bool space = is_space(character.code);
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
