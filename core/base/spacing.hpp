#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

/// Whether the text holds nothing but white space.
bool is_blank(std::string_view text);

/// The text with one space for each run of white space or line breaks, and none at either end.
std::string one_line(std::string_view text);

}  // namespace memory_lab
