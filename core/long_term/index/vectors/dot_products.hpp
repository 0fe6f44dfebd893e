#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace memory_lab {

/// The length of a row is a multiple of this, so that SIMD code needs no loop for a remainder.
inline constexpr std::size_t row_alignment = 32;

/// Computes the dot product of the query with each of `products.size()` consecutive rows.
void dot_products(std::span<const std::int16_t> query, std::span<const std::int8_t> rows,
                  std::span<std::int32_t> products);

}  // namespace memory_lab
