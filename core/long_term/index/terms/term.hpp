#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/index/query.hpp"

namespace memory_lab {

/// What all forms of a folded word have in common: "ran", "runs" and "running" give "run".
std::string term_of(std::string_view word);

/// The query's words that the text also holds, in any form that the method takes for the same.
std::vector<std::string> shared_words(const std::vector<std::string>& query_words,
                                      std::string_view text, RecallMethod method);

}  // namespace memory_lab
