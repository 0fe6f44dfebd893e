#pragma once

#include <string_view>

namespace memory_lab {

/// Returns the first words whose meaning depends on the day when they were said, such as "next
/// Friday" or "two weeks ago". The result is a view into the text, and is empty if there are none.
std::string_view relative_date_in(std::string_view text);

}  // namespace memory_lab
