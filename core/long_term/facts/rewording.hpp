#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

/// Gives the words a capital letter and a full stop.
std::string as_sentence(std::string_view words);

/// Writes one assertion as a sentence of its own, in the text's words. For example, "I am Sam and
/// allergic to nuts" gives "I am allergic to nuts." The result is empty if those words would say
/// something else when they stand alone. `all` holds every assertion of the text.
std::optional<std::string> in_own_words(std::string_view text, const Assertions& all,
                                        const Assertion& one);

/// Rewrites a text without the `lost` assertions, of which there must be at least one. The result
/// is empty if the text says nothing else.
std::string without_assertions(std::string_view text, const Assertions& lost);

/// Whether the items before this one may share its noun, as in "folk and jazz records".
bool may_lend_noun(const Assertion& item, const Assertions& all);

/// Whether the text says nothing besides this assertion.
bool says_only(std::string_view text, const Assertion& assertion);

}  // namespace memory_lab
