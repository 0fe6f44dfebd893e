#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace memory_lab {

inline void unpack_differences(std::span<const std::uint8_t> differences, std::size_t width,
                               std::span<std::byte> table) {
  for (std::size_t column = 0, next = 0; column < width; ++column) {
    std::uint8_t sum = 0;
    for (std::size_t at = column; at < table.size(); at += width) {
      table[at] = std::byte{sum += differences[next++]};
    }
  }
}

/// A constant table, held in the program as the differences between its rows, a column of bytes at
/// a time. A sorted table then gzips to about a third. It is unpacked when first used.
template <const auto& table>
const auto& packed_table() {
  using Table = std::remove_cvref_t<decltype(table)>;
  using Bytes = std::array<std::uint8_t, sizeof table>;
  constexpr std::size_t rows = table.size();
  constexpr std::size_t width = sizeof table / rows;

  static constexpr Bytes differences = [] {
    const auto bytes = std::bit_cast<Bytes>(table);
    Bytes packed{};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      const std::uint8_t above = at < width ? 0 : bytes[at - width];
      packed[(at % width * rows) + (at / width)] = static_cast<std::uint8_t>(bytes[at] - above);
    }
    return packed;
  }();

  static const Table unpacked = [] {
    Table result{};
    unpack_differences(differences, width, std::as_writable_bytes(std::span(result)));
    return result;
  }();
  return unpacked;
}

}  // namespace memory_lab
