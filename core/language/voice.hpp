#pragma once

#include <string_view>
#include <vector>

namespace memory_lab {

/// Returns the sentences in which the writer of a text speaks for themselves, as views into it.
/// It leaves out code blocks, lines that start with ">", sentences that quote someone who says "I",
/// and everything after the start of a pasted text or a role play.
std::vector<std::string_view> own_sentences(std::string_view text);

}  // namespace memory_lab
