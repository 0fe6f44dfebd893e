#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/long_term/index/slots.hpp"

namespace memory_lab {

/// The vectors that one model made of the memories and of the newest queries.
///
/// A memory's vector is two bytes a number: a coarse byte, which is all that a scan reads, and a
/// fine one that holds what the first rounded off.
class VectorIndex {
 public:
  static constexpr std::size_t widest = 4096;

  explicit VectorIndex(std::string model = {}) : model_(std::move(model)) {}

  [[nodiscard]] const std::string& model() const { return model_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool has(Slot slot) const { return slot < scales_.size() && scales_[slot] >= 0; }

  /// The first vector sets the width. One of another width, or that is not finite, is refused.
  void put(Slot slot, std::span<const float> vector);
  void remove(Slot slot);

  void put_query(std::string_view text, std::span<const float> vector);
  /// Of length 1. Empty unless the text is one of the newest queries.
  [[nodiscard]] std::span<const float> query(std::string_view text) const;

  /// Fills `cosines`, by slot, to within about 0.002. A slot without a vector gets 0.
  void estimate_cosines(std::span<const float> query, std::span<float> cosines) const;
  /// To within about 0.00001.
  [[nodiscard]] double cosine(std::span<const float> query, Slot slot) const;

 private:
  static constexpr std::size_t block_rows = 256;

  /// Growing by blocks never copies what is there, and wastes at most one.
  struct Block {
    std::vector<std::int8_t> coarse;
    std::vector<std::int8_t> fine;
  };

  struct EmbeddedQuery {
    std::string text;
    std::vector<float> vector;
  };

  /// Scaled to length 1, and padded with zeros to the length of a row.
  std::vector<float> unit_row(std::span<const float> vector);

  std::string model_;
  std::size_t width_ = 0;
  std::size_t size_ = 0;
  std::vector<Block> blocks_;
  /// What one step of a slot's coarse byte is worth; negative if it has no vector.
  std::vector<float> scales_;
  std::array<EmbeddedQuery, 32> queries_;
  std::size_t queries_seen_ = 0;
};

}  // namespace memory_lab
