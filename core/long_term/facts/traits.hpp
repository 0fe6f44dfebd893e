#pragma once

#include <optional>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

// Lasting things that have no attribute of their own. The verb stands in for one, and it can have
// many values, so only a denial supersedes: "I don't play the oboe any more".

namespace memory_lab {

/// Reads a clause about the user: "I play the oboe", "I have two cats", "I'm left-handed".
std::optional<Statement> trait_in(std::string_view text, Terms clause);

/// The noun of a statement that orders the assistant, and so has no "I" to leave out.
inline constexpr std::string_view standing_rule = "rule";

/// Reads a standing instruction: "always use tabs", "never use emoji".
std::optional<Statement> rule_in(std::string_view text, Terms clause);

}  // namespace memory_lab
