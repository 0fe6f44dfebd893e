#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/bloom_filter.hpp"

namespace memory_lab {

/// The kind of character that a term starts with. Digits and scripts that have no letter case are
/// `caseless`.
enum class WordShape : std::uint8_t { lower_case, capital, caseless, symbol };

/// A word, a symbol, or one character of an unspaced script. "Jean-Luc" and "3.14" are one term;
/// "don't" is the two terms "do" and "not", and "dog's" is "dog" and "'s".
struct Term {
  std::string folded;
  std::size_t begin = 0;
  std::size_t end = 0;
  WordShape word_shape = WordShape::symbol;
  BloomFilter bloom_filter;
};

using Terms = std::span<const Term>;

/// Splits `part`, which must be a view into `text`, into terms. Their offsets refer to `text`.
std::vector<Term> terms_in(std::string_view text, std::string_view part);

/// Returns the original text from the first term to the last. There must be at least one term.
std::string_view source_text(std::string_view text, Terms terms);

/// Joins the case-folded terms, with one space wherever the text had a gap.
std::string folded_text(Terms terms);

inline bool is_word(const Term& term) { return term.word_shape != WordShape::symbol; }

}  // namespace memory_lab
