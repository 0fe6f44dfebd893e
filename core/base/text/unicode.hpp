#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace memory_lab {

/// The part that a character plays in a word.
enum class CharacterKind : std::uint8_t {
  separator,
  /// A letter or digit of a script that puts spaces between its words.
  letter,
  /// An accent or vowel sign, which belongs to the character before it.
  mark,
  /// Han and Hangul, where one character can be a word.
  ideograph,
  /// Kana, Thai, Lao, Khmer and Myanmar, which write sounds and put no spaces between words.
  unspaced,
  pictograph,
  /// Joiners, soft hyphens and variation selectors, which do not change a word.
  invisible,
};

CharacterKind kind_of(char32_t code);

/// Appends a character in the form in which texts are compared. Folding gives lower case, ordinary
/// width and a straight apostrophe, and joins an accent to the letter that `folded` ends with.
void append_folded(std::string& folded, char32_t code);

/// Folds every character of the text.
std::string fold(std::string_view text);

/// Takes folded text and returns it as it would be typed without accents: "crêpe" gives "crepe".
/// Only Latin and Greek letters and the Russian "ё" change, since other scripts need their marks.
std::string without_accents(std::string_view folded);

/// Whether the character has a lower-case form other than itself.
bool is_capital(char32_t code);

bool is_space(char32_t code);

}  // namespace memory_lab
