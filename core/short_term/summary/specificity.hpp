#pragma once

#include <string_view>

namespace memory_lab {

/// Whether a case-folded word is small talk that rarely carries a fact, such as "really" or "nice".
bool is_small_talk(std::string_view folded);

/// The sentence without empty asides at either end, such as "By the way," and ", you know".
std::string_view without_asides(std::string_view sentence);

/// Scores how much a sentence looks like a fact worth keeping, from its own words alone. The score
/// is always positive. `is_statement` says that the sentence states something about the user.
double specificity_of(std::string_view sentence, bool is_statement);

}  // namespace memory_lab
