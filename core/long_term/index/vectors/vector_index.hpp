#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/long_term/index/rows.hpp"

namespace memory_lab {

/// Holds the embeddings that one model made of the memories and of the latest queries. A memory's
/// vector is quantized to two bytes for each component. A scan reads only the coarse byte. The fine
/// byte holds the rounding error, and is used to rescore the best rows.
class VectorIndex {
 public:
  static constexpr std::size_t max_width = 4096;

  explicit VectorIndex(std::string model = {}) : model_(std::move(model)) {}

  [[nodiscard]] const std::string& model() const { return model_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool has(Row row) const { return row < scales_.size() && scales_[row] >= 0; }

  /// The first vector sets the width. A vector of another width, or one that is not finite, is
  /// refused.
  void put(Row row, std::span<const float> vector);
  void remove(Row row);

  void put_query(std::string_view text, std::span<const float> vector);
  /// Returns the query's unit vector, or nothing if the text is not one of the latest queries.
  [[nodiscard]] std::span<const float> query(std::string_view text) const;

  /// Returns each row's cosine with the query, to within about 0.002, or 0 if it has no vector.
  [[nodiscard]] std::vector<float> estimate_cosines(std::span<const float> query,
                                                    std::size_t row_count) const;
  /// Returns one row's cosine with the query, to within about 0.00001.
  [[nodiscard]] double cosine(std::span<const float> query, Row row) const;

 private:
  static constexpr std::size_t block_rows = 256;

  /// Vectors are stored in blocks, so that growing never copies them or doubles the memory in use.
  struct Block {
    std::vector<std::int8_t> coarse;
    std::vector<std::int8_t> fine;
  };

  struct EmbeddedQuery {
    std::string text;
    std::vector<float> vector;
  };

  /// Checks the vector, scales it to length 1, and pads it with zeros to a multiple of
  /// `row_alignment`.
  std::vector<float> normalized(std::span<const float> vector);

  std::string model_;
  std::size_t width_ = 0;
  std::size_t size_ = 0;
  std::vector<Block> blocks_;
  /// The size of one step of each row's coarse bytes. It is negative if the row has no vector.
  std::vector<float> scales_;
  std::array<EmbeddedQuery, 32> queries_;
  std::size_t queries_seen_ = 0;
};

}  // namespace memory_lab
