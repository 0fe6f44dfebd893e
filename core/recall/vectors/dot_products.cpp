#include "core/recall/vectors/dot_products.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace memory_lab {
namespace {

#ifdef __wasm_simd128__

/// Eight products, added in pairs.
v128_t eight_products(const std::int16_t* query, const std::int8_t* row) {
  return wasm_i32x4_dot_i16x8(wasm_v128_load(query), wasm_i16x8_load8x8(row));
}

std::int32_t dot_product(std::span<const std::int16_t> query, const std::int8_t* row) {
  v128_t sums = wasm_i32x4_splat(0);
  for (std::size_t at = 0; at < query.size(); at += row_step) {
    for (std::size_t lane = at; lane < at + row_step; lane += 8) {
      sums = wasm_i32x4_add(sums, eight_products(&query[lane], row + lane));
    }
  }
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
}

#else

std::int32_t dot_product(std::span<const std::int16_t> query, const std::int8_t* row) {
  std::int32_t sum = 0;
  for (std::size_t at = 0; at < query.size(); ++at) sum += query[at] * row[at];
  return sum;
}

#endif

}  // namespace

void dot_products(std::span<const std::int16_t> query, std::span<const std::int8_t> rows,
                  std::span<std::int32_t> products) {
  for (std::size_t row = 0; row < products.size(); ++row) {
    products[row] = dot_product(query, &rows[row * query.size()]);
  }
}

}  // namespace memory_lab
