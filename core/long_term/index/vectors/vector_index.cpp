#include "core/long_term/index/vectors/vector_index.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/error.hpp"
#include "core/long_term/index/vectors/dot_products.hpp"

namespace memory_lab {
namespace {

constexpr float coarse_steps = 127;
constexpr float fine_steps = 254;
constexpr float query_steps = 4095;
constexpr float no_vector = -1;

static_assert(double{coarse_steps} * query_steps * VectorIndex::widest <
              std::numeric_limits<std::int32_t>::max());

/// What one step is worth if the vector's largest number is to be `steps` of them.
float scale_of(std::span<const float> vector, float steps) {
  float largest = 1e-6F;  // So that a vector of zeros divides by something.
  for (const float number : vector) largest = std::max(largest, std::abs(number));
  return largest / steps;
}

[[noreturn]] void refuse(const std::string& problem) {
  throw Error(ErrorCode::invalid_argument, "The embedder gave a vector " + problem + ".",
              "embedder");
}

}  // namespace

std::vector<float> VectorIndex::unit_row(std::span<const float> vector) {
  if (vector.empty() || vector.size() > widest) refuse("that is not 1 to 4,096 numbers wide");
  if (width_ != 0 && vector.size() != width_) {
    refuse("of " + std::to_string(vector.size()) + " numbers after one of " +
           std::to_string(width_));
  }
  double squares = 0;
  for (const double number : vector) squares += number * number;
  if (!std::isfinite(squares)) refuse("that holds something other than finite numbers");

  width_ = vector.size();
  const double shrink = squares > 0 ? 1 / std::sqrt(squares) : 0;
  std::vector<float> row((width_ + row_step - 1) / row_step * row_step);
  for (std::size_t at = 0; at < width_; ++at) row[at] = static_cast<float>(vector[at] * shrink);
  return row;
}

void VectorIndex::put(Slot slot, std::span<const float> vector) {
  const std::vector<float> row = unit_row(vector);
  while (scales_.size() <= slot) {
    const std::vector<std::int8_t> zeros(block_rows * row.size());
    blocks_.push_back({.coarse = zeros, .fine = zeros});
    scales_.resize(blocks_.size() * block_rows, no_vector);
  }
  if (!has(slot)) ++size_;
  const float scale = scales_[slot] = scale_of(row, coarse_steps);
  Block& block = blocks_[slot / block_rows];
  const std::size_t start = slot % block_rows * row.size();
  for (std::size_t at = 0; at < row.size(); ++at) {
    const float steps = row[at] / scale;
    const float whole = std::rint(steps);
    block.coarse[start + at] = static_cast<std::int8_t>(whole);
    block.fine[start + at] = static_cast<std::int8_t>(std::rint((steps - whole) * fine_steps));
  }
}

void VectorIndex::remove(Slot slot) {
  if (!has(slot)) return;
  put(slot, std::vector<float>(width_));
  scales_[slot] = no_vector;
  --size_;
}

void VectorIndex::put_query(std::string_view text, std::span<const float> vector) {
  EmbeddedQuery embedded{std::string(text), unit_row(vector)};
  queries_.at(queries_seen_++ % queries_.size()) = std::move(embedded);
}

std::span<const float> VectorIndex::query(std::string_view text) const {
  for (const EmbeddedQuery& known : queries_) {
    if (!known.vector.empty() && known.text == text) return known.vector;
  }
  return {};
}

void VectorIndex::estimate_cosines(std::span<const float> query, std::span<float> cosines) const {
  const float scale = scale_of(query, query_steps);
  std::vector<std::int16_t> steps(query.size());
  for (std::size_t at = 0; at < query.size(); ++at) {
    steps[at] = static_cast<std::int16_t>(std::rint(query[at] / scale));
  }

  std::ranges::fill(cosines, 0.0F);
  std::array<std::int32_t, block_rows> products{};
  const std::size_t slots = std::min(cosines.size(), scales_.size());
  for (std::size_t first = 0; first < slots; first += block_rows) {
    const auto rows = std::span(products).first(std::min(block_rows, slots - first));
    dot_products(steps, blocks_[first / block_rows].coarse, rows);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      cosines[first + row] = static_cast<float>(rows[row]) * scale * scales_[first + row];
    }
  }
}

double VectorIndex::cosine(std::span<const float> query, Slot slot) const {
  const Block& block = blocks_[slot / block_rows];
  const std::size_t start = slot % block_rows * query.size();
  double coarse = 0;
  double fine = 0;
  for (std::size_t at = 0; at < query.size(); ++at) {
    coarse += double{query[at]} * block.coarse[start + at];
    fine += double{query[at]} * block.fine[start + at];
  }
  return std::clamp((coarse + fine / fine_steps) * scales_[slot], -1.0, 1.0);
}

}  // namespace memory_lab
