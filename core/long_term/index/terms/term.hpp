#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/index/query.hpp"

namespace memory_lab {

/// Returns the term under which a folded word is indexed: "ran", "runs" and "running" give "run".
/// Every spelling of a word has the same term.
std::string term_of(std::string_view word);

/// Returns the words of the query that also occur in the text. `keyword` and `hybrid` accept any
/// form of a word, `words` accepts only its other spellings, and `meaning` matches no words.
std::vector<std::string> shared_words(const std::vector<std::string>& query_words,
                                      const std::vector<std::string>& text_words,
                                      RecallMethod method);

/// The same, for the content words of a text.
std::vector<std::string> shared_words(const std::vector<std::string>& query_words,
                                      std::string_view text, RecallMethod method);

}  // namespace memory_lab
