#include "core/base/text/letters.hpp"

#include "core/base/text/ascii.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

constexpr bool is_apostrophe(char32_t code) {
  return std::u32string_view(U"'‘’ʼ´＇").find(code) != std::u32string_view::npos;
}

/// Whether the character attaches to the one before it. Marks do, and so do half-width voicing
/// signs and the vowels and finals of decomposed Hangul.
bool is_combining(char32_t code) {
  if (code < 0x80) return false;
  const CharacterKind kind = kind_of(code);
  return kind == CharacterKind::mark || kind == CharacterKind::invisible || code == 0xFF9E ||
         code == 0xFF9F || (code >= 0x1161 && code <= 0x11FF);
}

}  // namespace

CharacterKind kind_at(std::string_view text, std::size_t offset) {
  return offset < text.size() ? kind_of(decode_utf8(text, offset).code) : CharacterKind::separator;
}

std::size_t read_character(std::string_view text, std::size_t offset, std::string& folded) {
  Character character = decode_utf8(text, offset);
  while (true) {
    append_folded(folded, character.code);
    offset += character.size;
    if (offset == text.size()) return offset;
    character = decode_utf8(text, offset);
    if (!is_combining(character.code)) return offset;
  }
}

std::size_t read_letters(std::string_view text, std::size_t offset, std::string_view joiners,
                         std::string& folded) {
  while (offset < text.size()) {
    const std::size_t begin = offset;
    while (offset < text.size() && (is_ascii_lower(text[offset]) || is_ascii_digit(text[offset])))
      ++offset;
    folded += text.substr(begin, offset - begin);
    if (offset == text.size()) break;
    const char byte = text[offset];
    if (byte == ' ') break;
    const auto [code, size] = decode_utf8(text, offset);
    const bool joins = is_apostrophe(code) || joiners.find(byte) != std::string_view::npos;
    const bool inside = kind_at(text, joins ? offset + size : offset) == CharacterKind::letter;
    if (!inside && !is_combining(code)) break;
    append_folded(folded, code);
    offset += size;
  }
  return offset;
}

}  // namespace memory_lab
