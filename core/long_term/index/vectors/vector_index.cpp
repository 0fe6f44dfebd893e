#include "core/long_term/index/vectors/vector_index.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/long_term/index/vectors/dot_products.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

constexpr float coarse_steps = 127;
constexpr float fine_steps = 254;
constexpr float query_steps = 4095;
constexpr float no_vector = -1;

static_assert(double{coarse_steps} * query_steps * VectorIndex::max_width <
              std::numeric_limits<std::int32_t>::max());

/// Returns the size of one quantization step, such that the largest component is `steps` steps.
float scale_of(std::span<const float> vector, float steps) {
  float largest = 1e-6F;  // This avoids dividing a vector of zeros by zero.
  for (const float number : vector) largest = std::max(largest, std::abs(number));
  return largest / steps;
}

[[noreturn]] void refuse(const std::string& problem) {
  throw Error(ErrorCode::invalid_argument, "The embedder gave a vector " + problem + ".",
              "embedder");
}

}  // namespace

std::vector<float> VectorIndex::normalized(std::span<const float> vector) {
  if (vector.empty() || vector.size() > max_width) refuse("that is not 1 to 4,096 numbers wide");
  if (width_ != 0 && vector.size() != width_) {
    refuse("of " + std::to_string(vector.size()) + " numbers after one of " +
           std::to_string(width_));
  }
  double squares = 0;
  for (const double number : vector) squares += number * number;
  if (!std::isfinite(squares)) refuse("that holds something other than finite numbers");

  width_ = vector.size();
  const double shrink = squares > 0 ? 1 / std::sqrt(squares) : 0;
  std::vector<float> unit((width_ + row_alignment - 1) / row_alignment * row_alignment);
  for (std::size_t at = 0; at < width_; ++at) unit[at] = static_cast<float>(vector[at] * shrink);
  return unit;
}

void VectorIndex::put(Row row, std::span<const float> vector) {
  const std::vector<float> unit = normalized(vector);
  while (scales_.size() <= row) {
    const std::vector<std::int8_t> zeros(block_rows * unit.size());
    blocks_.push_back({.coarse = zeros, .fine = zeros});
    scales_.resize(blocks_.size() * block_rows, no_vector);
  }
  if (!has(row)) ++size_;
  const float scale = scales_[row] = scale_of(unit, coarse_steps);
  Block& block = blocks_[row / block_rows];
  const std::size_t start = row % block_rows * unit.size();
  for (std::size_t at = 0; at < unit.size(); ++at) {
    const float steps = unit[at] / scale;
    const float whole = std::rint(steps);
    block.coarse[start + at] = static_cast<std::int8_t>(whole);
    block.fine[start + at] = static_cast<std::int8_t>(std::rint((steps - whole) * fine_steps));
  }
}

void VectorIndex::remove(Row row) {
  if (!has(row)) return;
  put(row, std::vector<float>(width_));  // Zeros overwrite what was forgotten.
  scales_[row] = no_vector;
  --size_;
}

void VectorIndex::put_query(std::string_view text, std::span<const float> vector) {
  EmbeddedQuery embedded{std::string(text), normalized(vector)};
  queries_.at(queries_seen_++ % queries_.size()) = std::move(embedded);
}

std::span<const float> VectorIndex::query(std::string_view text) const {
  for (const EmbeddedQuery& known : queries_) {
    if (!known.vector.empty() && known.text == text) return known.vector;
  }
  return {};
}

std::vector<float> VectorIndex::estimate_cosines(std::span<const float> query,
                                                 std::size_t row_count) const {
  const float scale = scale_of(query, query_steps);
  std::vector<std::int16_t> steps(query.size());
  for (std::size_t at = 0; at < query.size(); ++at) {
    steps[at] = static_cast<std::int16_t>(std::rint(query[at] / scale));
  }

  std::vector<float> cosines(row_count);
  std::array<std::int32_t, block_rows> products{};
  const std::size_t end = std::min(cosines.size(), scales_.size());
  for (std::size_t first = 0; first < end; first += block_rows) {
    const auto batch = std::span(products).first(std::min(block_rows, end - first));
    dot_products(steps, blocks_[first / block_rows].coarse, batch);
    for (std::size_t row = 0; row < batch.size(); ++row) {
      cosines[first + row] = static_cast<float>(batch[row]) * scale * scales_[first + row];
    }
  }
  return cosines;
}

double VectorIndex::cosine(std::span<const float> query, Row row) const {
  const Block& block = blocks_[row / block_rows];
  const std::size_t start = row % block_rows * query.size();
  double coarse = 0;
  double fine = 0;
  for (std::size_t at = 0; at < query.size(); ++at) {
    coarse += double{query[at]} * block.coarse[start + at];
    fine += double{query[at]} * block.fine[start + at];
  }
  return std::clamp((coarse + fine / fine_steps) * scales_[row], -1.0, 1.0);
}

}  // namespace memory_lab
