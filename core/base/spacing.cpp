#include "core/base/spacing.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text/ascii.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

/// Returns how many bytes at the start are ASCII words with single spaces between them.
std::size_t tidy_size(std::string_view text) {
  const auto is_visible = [&](std::size_t at) {
    return at < text.size() && text[at] > ' ' && is_ascii(text[at]);
  };
  std::size_t size = 0;
  while (is_visible(size) || (is_visible(size + 1) && text[size] == ' ')) ++size;
  return size;
}

}  // namespace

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
  while (!text.empty()) {
    const Character character = decode_utf8(text, 0);
    const bool space = is_space(character.code);
    const std::size_t size = space ? character.size : std::max(character.size, tidy_size(text));
    if (!space) {
      if (after_space && !line.empty()) line += ' ';
      line += text.substr(0, size);
    }
    after_space = space;
    text.remove_prefix(size);
  }
  return line;
}

}  // namespace memory_lab
