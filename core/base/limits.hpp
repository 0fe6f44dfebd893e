#pragma once

#include <cstddef>
#include <string_view>

namespace memory_lab {

namespace limits {
inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t file_bytes = 64 * megabyte;
inline constexpr std::size_t text_bytes = megabyte;
inline constexpr std::size_t nesting = 64;
/// Of turns, of memories, and of any other list.
inline constexpr std::size_t items = 200'000;
/// Of budgets, ids and other whole numbers.
inline constexpr std::size_t count = 1'000'000'000;
}  // namespace limits

/// Refuses text that is not UTF-8, or is longer than a message may be.
void check_text(std::string_view text, std::string_view field);

/// Like `check_text`, but also refuses blank text.
void check_filled_text(std::string_view text, std::string_view field);

/// Refuses a file, read or written, that is over the limit.
void check_file_size(std::size_t bytes);

}  // namespace memory_lab
