#pragma once

#include <string>
#include <string_view>

namespace memory_lab {

/// The stem of a lower-case word by Snowball 2's English rules: "hiking" and "hikes" give "hike".
std::string english_stem(std::string_view word);

}  // namespace memory_lab
