#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// Returns the words by which a text is searched: its content words, and what punctuation makes of
/// them.
///
///     "C++", "C#"                  c++, c#
///     "1,200"                      1,200
///     "wi-fi", "10:30"             wi, fi, wi-fi; 10, 30, 10:30
///     "2027-03-04", "4 Mar 2027"   2027, march, 4, 2027-03-04
std::vector<std::string> search_words(std::string_view text);

using WordVisitor = std::function<void(std::string_view)>;

/// Visits the search words without copying them. Stop words are visited too, for a caller that can
/// recognise them more cheaply.
void visit_words(std::string_view text, const WordVisitor& visit);

/// Returns the form that all spellings of a search word share. It has no accents, hyphens or
/// separators of thousands, so "crêpe", "wi-fi" and "1,200" give "crepe", "wifi" and "1200".
std::string plain_spelling(std::string_view word);

/// Returns how much a match between two forms of one word counts: 1 if they have the same accents
/// and punctuation, and less otherwise, so that an exact spelling ranks first.
float spelling_weight(std::string_view query_word, std::string_view word);

}  // namespace memory_lab
