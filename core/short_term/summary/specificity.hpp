#pragma once

#include <string_view>

namespace memory_lab {

/// Whether a folded word is everyday chat, which rarely carries a fact: "really", "nice", "thing".
bool is_small_talk(std::string_view folded);

/// The sentence without empty asides at either end, such as "By the way," and ", you know".
std::string_view without_asides(std::string_view sentence);

/// How much a sentence looks like a fact worth keeping, from its own words alone. Above 0.
/// `is_statement` says that it states something about the user.
double specificity_of(std::string_view sentence, bool is_statement);

}  // namespace memory_lab
