#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace memory_lab {

/// Okapi BM25 for one term, with the usual constants.
class Bm25 {
 public:
  Bm25(std::size_t holders, std::size_t texts, std::size_t total_length)
      : rarity_(std::log((static_cast<float>(texts) + 1) / (static_cast<float>(holders) + 0.5F))),
        per_word_(k1 * b * static_cast<float>(texts) /
                  static_cast<float>(std::max<std::size_t>(total_length, 1))) {}

  [[nodiscard]] float rarity() const { return rarity_; }

  [[nodiscard]] float score(std::uint32_t count, std::uint32_t length) const {
    const auto times = static_cast<float>(count);
    return rarity_ * (k1 + 1) * times /
           (times + k1 * (1 - b) + per_word_ * static_cast<float>(length));
  }

 private:
  static constexpr float k1 = 1.2F;
  static constexpr float b = 0.75F;

  float rarity_;
  float per_word_;
};

}  // namespace memory_lab
