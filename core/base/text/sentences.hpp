#pragma once

#include <string_view>
#include <vector>

namespace memory_lab {

/// The sentences of a text, as views into it: each with its closing punctuation and without the
/// space around it. A line break ends one; the dots of "Dr. Who", "J. Smith" and "3.14" do not.
std::vector<std::string_view> sentences_in(std::string_view text);

}  // namespace memory_lab
