#include "core/long_term/index/vectors/dot_products.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#include <algorithm>
#include <array>
#endif

namespace memory_lab {

#ifdef __wasm_simd128__

/// This scan is most of a search by meaning, and the plain loop below makes that search twice as
/// slow, even at -O2. Four rows are processed together, so that they share each load of the query.
/// They come from distant parts of the block, which lets the processor fetch them in parallel.
void dot_products(std::span<const std::int16_t> query, std::span<const std::int8_t> rows,
                  std::span<std::int32_t> products) {
  struct RowSum {
    std::size_t number;
    const std::int8_t* bytes;
    v128_t sums;
  };

  const std::size_t quarter = (products.size() + 3) / 4;
  for (std::size_t first = 0; first < quarter; ++first) {
    const auto row_in = [&](std::size_t part) {
      const std::size_t number = std::min(first + (part * quarter), products.size() - 1);
      return RowSum{number, &rows[number * query.size()], wasm_i32x4_splat(0)};
    };
    std::array group{row_in(0), row_in(1), row_in(2), row_in(3)};
    for (std::size_t at = 0; at < query.size(); at += 16) {
      const v128_t query_low = wasm_v128_load(&query[at]);
      const v128_t query_high = wasm_v128_load(&query[at + 8]);
#pragma unroll  // Unrolling keeps the sums in registers.
      for (RowSum& row : group) {
        const v128_t bytes = wasm_v128_load(row.bytes + at);
        const v128_t low = wasm_i32x4_dot_i16x8(query_low, wasm_i16x8_extend_low_i8x16(bytes));
        const v128_t high = wasm_i32x4_dot_i16x8(query_high, wasm_i16x8_extend_high_i8x16(bytes));
        row.sums = wasm_i32x4_add(row.sums, wasm_i32x4_add(low, high));
      }
    }
#pragma unroll
    for (const auto& [number, bytes, sums] : group) {
      products[number] = wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
                         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
    }
  }
}

#else

void dot_products(std::span<const std::int16_t> query, std::span<const std::int8_t> rows,
                  std::span<std::int32_t> products) {
  for (std::int32_t& product : products) {
    product = 0;
    for (std::size_t at = 0; at < query.size(); ++at) product += query[at] * rows[at];
    rows = rows.subspan(query.size());
  }
}

#endif

}  // namespace memory_lab
