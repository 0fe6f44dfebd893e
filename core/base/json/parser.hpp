#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace memory_lab {

/// The text without the byte order mark that some editors put first.
std::string_view without_bom(std::string_view text);

/// Parses untrusted JSON, and stops as soon as it passes a limit. A syntax error names its column
/// and its line, counting from `first_line`.
nlohmann::json parse_json(std::string_view text, std::size_t first_line);

}  // namespace memory_lab
