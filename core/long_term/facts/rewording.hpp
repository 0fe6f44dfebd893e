#pragma once

#include <string>
#include <string_view>

#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

/// Writes one assertion as a sentence of its own, in the text's words where possible. For example,
/// "I am Sam and allergic to nuts" gives "I am allergic to nuts." `all` holds every assertion of
/// the text.
std::string as_own_sentence(std::string_view text, const Assertions& all, const Assertion& one);

/// Rewrites a text without the `lost` assertions, of which there must be at least one. The result
/// is empty if the text says nothing else.
std::string without_assertions(std::string_view text, const Assertions& lost);

/// Whether the text says nothing besides this assertion.
bool says_only(std::string_view text, const Assertion& assertion);

}  // namespace memory_lab
