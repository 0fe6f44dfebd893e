#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace memory_lab {

/// A small Bloom filter of words. It may report a word that it lacks, but it never misses one.
class BloomFilter {
 public:
  static constexpr BloomFilter of_every_word() {
    BloomFilter bloom_filter;
    bloom_filter.bits_.fill(~std::uint64_t{0});
    return bloom_filter;
  }

  constexpr void add(std::string_view word) {
    // Chinese and Japanese are matched a character at a time, so only the first one counts.
    if (!word.empty() && static_cast<unsigned char>(word[0]) >= 0xE3) word = word.substr(0, 3);
    std::uint32_t hash = 0;
    for (const char byte : word) hash = (hash + static_cast<unsigned char>(byte)) * 0x9E3779B1U;
    bits_[0] |= std::uint64_t{1} << (hash >> 26U);
    bits_[1] |= std::uint64_t{1} << ((hash >> 20U) % 64);
  }

  [[nodiscard]] constexpr bool may_overlap(const BloomFilter& other) const {
    return (bits_[0] & other.bits_[0]) != 0 && (bits_[1] & other.bits_[1]) != 0;
  }

 private:
  std::array<std::uint64_t, 2> bits_{};
};

}  // namespace memory_lab
