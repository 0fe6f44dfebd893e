#include "core/base/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <utility>

#include "core/base/text/ascii.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

using enum CharacterKind;

/// From `first` to `last`, every `stride`th character is folded by adding `offset` to its code.
struct FoldRange {
  char32_t first;
  char32_t last;
  char32_t stride;
  std::int32_t offset;
};

/// A character that folds to several, as "ß" does to "ss". Unused places hold 0.
struct Expansion {
  char16_t from;
  std::array<char16_t, 3> to;
};

/// A letter and an accent that together make one character.
struct Composition {
  char16_t base;
  char16_t accent;
  char16_t composed;
};

#include "core/base/text/unicode_tables.inc"

/// The characters come in runs of one kind. The table gives each run's length, which is a small
/// number, and a search needs to know where each run ends.
const auto& run_ends() {
  static const auto ends = [] {
    auto sums = run_lengths;
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    return sums;
  }();
  return ends;
}

char32_t simple_fold(char32_t code) {
  if (code < 0x80) return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
  const auto after = std::ranges::upper_bound(fold_ranges, code, {}, &FoldRange::first);
  if (after == fold_ranges.begin()) return code;
  const FoldRange& range = *std::prev(after);
  if (code > range.last || (code - range.first) % range.stride != 0) return code;
  return code + static_cast<char32_t>(range.offset);
}

/// Returns the single character that the two compose to, or 0 if there is none.
char32_t compose(char32_t base, char32_t next) {
  // A Hangul syllable's code is computed from one of 19 initials, 21 vowels and 28 finals.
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
  const auto found = std::ranges::lower_bound(compositions, wanted, {}, parts);
  return found != compositions.end() && parts(*found) == wanted ? found->composed : 0;
}

void append_composing(std::string& folded, char32_t code) {
  if (code >= 0x300 && !folded.empty()) {
    const std::size_t last = clip_bytes(folded, folded.size() - 1).size();
    const char32_t base = decode_utf8(folded, last).code;
    if (base == 'i' && code == 0x307) return;  // This is the dot of a Turkish İ.
    if (const char32_t composed = compose(base, code); composed != 0) {
      folded.resize(last);
      code = composed;
    }
  }
  append_utf8(folded, code);
}

/// Returns the letter under all of a character's accents.
char32_t base_letter(char32_t code) {
  // Unicode does not decompose these, but people type the plain letter for them.
  constexpr std::u32string_view marked = U"ıøłđðħŧё";
  constexpr std::u32string_view plain = U"iolddhtе";
  if (const std::size_t place = marked.find(code); place != std::u32string_view::npos) {
    return plain[place];
  }
  const bool is_latin_or_greek = code < 0x400 || (code >= 0x1E00 && code < 0x2000);
  while (is_latin_or_greek && code >= 0x80) {
    const auto found = std::ranges::find(
        compositions, code, [](const Composition& row) -> char32_t { return row.composed; });
    if (found == compositions.end()) break;
    code = found->base;
  }
  return code;
}

}  // namespace

CharacterKind kind_of(char32_t code) {
  if (code < 0x80) {
    const char32_t lower = simple_fold(code);
    return (lower >= 'a' && lower <= 'z') || (code >= '0' && code <= '9') ? letter : separator;
  }
  const auto& ends = run_ends();
  return run_kinds.at(
      static_cast<std::size_t>(std::ranges::upper_bound(ends, code) - ends.begin()));
}

void append_folded(std::string& folded, char32_t code) {
  if (code < 0x80) {
    folded += static_cast<char>(simple_fold(code));
    return;
  }
  if (kind_of(code) == invisible) return;
  const auto expansion = std::ranges::lower_bound(
      expansions, code, {}, [](const Expansion& row) -> char32_t { return row.from; });
  if (expansion == expansions.end() || char32_t{expansion->from} != code) {
    append_composing(folded, simple_fold(code));
    return;
  }
  for (const char16_t part : expansion->to) {
    if (part != 0) append_composing(folded, part);
  }
}

std::string fold(std::string_view text) {
  std::string folded;
  while (true) {
    const std::string_view ascii = ascii_prefix(text);
    append_ascii_lower(folded, ascii);
    if (ascii.size() == text.size()) return folded;
    const Character character = decode_utf8(text, ascii.size());
    append_folded(folded, character.code);
    text.remove_prefix(ascii.size() + character.size);
  }
}

std::string without_accents(std::string_view folded) {
  std::string plain(ascii_prefix(folded));
  for (std::size_t offset = plain.size(); offset < folded.size();) {
    const auto [code, size] = decode_utf8(folded, offset);
    offset += size;
    const bool is_loose_accent = code >= 0x300 && code < 0x370;
    if (code == U'æ' || code == U'œ') {
      plain += code == U'æ' ? "ae" : "oe";
    } else if (!is_loose_accent) {
      append_utf8(plain, base_letter(code));
    }
  }
  return plain;
}

bool is_capital(char32_t code) {
  const bool full_width_lower_case = code >= 0xFF41 && code <= 0xFF5A;
  return simple_fold(code) != code && kind_of(code) == letter && !full_width_lower_case;
}

bool is_space(char32_t code) {
  return code <= ' ' || code == 0x85 || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
         code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

}  // namespace memory_lab
