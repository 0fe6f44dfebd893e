#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace memory_lab {

/// Okapi BM25 for one term. A document scores more when the term is rare in the collection, when
/// the document repeats it, and when the document is short.
class Bm25 {
 public:
  /// `document_frequency` of the `document_count` documents contain the term. `total_length` is the
  /// number of words in all of the documents.
  Bm25(std::size_t document_frequency, std::size_t document_count, std::size_t total_length)
      : idf_(std::log((static_cast<float>(document_count) + 1) /
                      (static_cast<float>(document_frequency) + 0.5F))),
        penalty_per_word_(k1 * b * static_cast<float>(document_count) /
                          static_cast<float>(std::max<std::size_t>(total_length, 1))) {}

  /// The inverse document frequency, which is higher for rarer terms.
  [[nodiscard]] float idf() const { return idf_; }

  [[nodiscard]] float score(std::uint32_t term_frequency, std::uint32_t length) const {
    const auto tf = static_cast<float>(term_frequency);
    return idf_ * (k1 + 1) * tf /
           (tf + k1 * (1 - b) + penalty_per_word_ * static_cast<float>(length));
  }

 private:
  /// A higher `k1` gives more credit for repeating a term.
  static constexpr float k1 = 1.2F;
  /// A higher `b` penalises long documents more.
  static constexpr float b = 0.75F;

  float idf_;
  float penalty_per_word_;
};

}  // namespace memory_lab
