#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace memory_lab {

/// A row's length is a multiple of this.
inline constexpr std::size_t row_step = 32;

/// The query's dot product with each of `products.size()` rows, which lie end to end.
void dot_products(std::span<const std::int16_t> query, std::span<const std::int8_t> rows,
                  std::span<std::int32_t> products);

}  // namespace memory_lab
