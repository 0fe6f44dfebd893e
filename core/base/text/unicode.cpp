#include "core/base/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <utility>

#include "core/base/text/packed_table.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

using enum CharacterKind;

constexpr unsigned kind_bits = 3;
constexpr std::uint32_t kind_mask = (1U << kind_bits) - 1;

/// A run of one kind, which lasts until the next run starts.
constexpr std::uint32_t run(char32_t first, CharacterKind kind) {
  return (first << kind_bits) | static_cast<std::uint32_t>(kind);
}

/// Every `step`th character of a range folds to the one `shift` places on.
struct ShiftRun {
  char32_t first;
  std::int32_t shift;
  std::uint16_t length;
  std::uint16_t step;
};

struct Expansion {
  char16_t from;
  std::array<char16_t, 3> to;
};

struct Composition {
  char16_t base;
  char16_t accent;
  char16_t composed;
};

#include "core/base/text/unicode_tables.inc"

char32_t shifted(char32_t code) {
  if (code < 0x80) return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
  const auto& runs = packed_table<shift_runs>();
  const auto after = std::ranges::upper_bound(runs, code, {}, &ShiftRun::first);
  if (after == runs.begin()) return code;
  const ShiftRun& nearest = *std::prev(after);
  const char32_t distance = code - nearest.first;
  if (distance >= nearest.length || distance % nearest.step != 0) return code;
  return code + static_cast<char32_t>(nearest.shift);
}

/// The one character that the two make, or 0.
char32_t compose(char32_t base, char32_t next) {
  // Hangul syllables are laid out by arithmetic: 19 initials, 21 vowels, 28 finals.
  constexpr char32_t syllables = 0xAC00;
  if (base - 0x1100 < 19 && next - 0x1161 < 21) {
    return syllables + ((((base - 0x1100) * 21) + (next - 0x1161)) * 28);
  }
  if (base - syllables < 19 * 21 * 28 && (base - syllables) % 28 == 0 && next - 0x11A8 < 27) {
    return base + (next - 0x11A7);
  }
  const auto parts = [](const Composition& row) {
    return std::pair<char32_t, char32_t>{row.base, row.accent};
  };
  const std::pair wanted{base, next};
  const auto& rows = packed_table<compositions>();
  const auto found = std::ranges::lower_bound(rows, wanted, {}, parts);
  return found != rows.end() && parts(*found) == wanted ? found->composed : 0;
}

void append_composing(std::string& folded, char32_t code) {
  if (code >= 0x300 && !folded.empty()) {
    const std::size_t last = clip_bytes(folded, folded.size() - 1).size();
    const char32_t base = decode_utf8(folded, last).code;
    if (base == 'i' && code == 0x307) return;  // The dot of a decomposed Turkish İ.
    if (const char32_t composed = compose(base, code); composed != 0) {
      folded.resize(last);
      code = composed;
    }
  }
  append_utf8(folded, code);
}

}  // namespace

CharacterKind kind_of(char32_t code) {
  if (code < 0x80) return (code | 0x20U) - 'a' < 26 || code - '0' < 10 ? letter : separator;
  const auto after =
      std::ranges::upper_bound(packed_table<kind_runs>(), (code << kind_bits) | kind_mask);
  return static_cast<CharacterKind>(*std::prev(after) & kind_mask);
}

void append_folded(std::string& folded, char32_t code) {
  if (code < 0x80) {
    folded += static_cast<char>(shifted(code));
    return;
  }
  if (kind_of(code) == invisible) return;
  const auto expansion = std::ranges::lower_bound(
      expansions, code, {}, [](const Expansion& row) -> char32_t { return row.from; });
  if (expansion == expansions.end() || char32_t{expansion->from} != code) {
    append_composing(folded, shifted(code));
    return;
  }
  for (const char16_t part : expansion->to) {
    if (part != 0) append_composing(folded, part);
  }
}

std::string fold(std::string_view text) {
  std::string folded;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = decode_utf8(text, offset);
    append_folded(folded, character.code);
    offset += character.size;
  }
  return folded;
}

bool is_capital(char32_t code) {
  const bool full_width_lower_case = code - 0xFF41 < 26;
  return shifted(code) != code && kind_of(code) == letter && !full_width_lower_case;
}

bool is_space(char32_t code) {
  return code <= ' ' || code == 0x85 || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
         code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

}  // namespace memory_lab
