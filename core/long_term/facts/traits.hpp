#pragma once

#include <optional>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

// A trait is a lasting fact that has no attribute of its own, so its verb is used as the attribute.
// A trait can have many values, so only a denial supersedes one, as in "I don't play the oboe any
// more".

namespace memory_lab {

/// Reads a clause about the user: "I play the oboe", "I have two cats", "I'm left-handed".
std::optional<Statement> trait_in(std::string_view text, Terms clause);

/// The noun that marks an instruction to the assistant. Such a statement is reworded without "I".
inline constexpr std::string_view standing_rule = "rule";

/// Reads a standing instruction: "always use tabs", "never use emoji".
std::optional<Statement> rule_in(std::string_view text, Terms clause);

}  // namespace memory_lab
