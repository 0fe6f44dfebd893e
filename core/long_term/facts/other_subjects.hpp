#pragma once

#include <optional>
#include <string_view>

#include "core/language/statements.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// Reads a clause about somebody who is named, or about a thing: "Ann lives in Leeds", "Ann's job
/// is teaching", "the wifi password is owl".
std::optional<Statement> statement_about_other(std::string_view text, Terms clause);

}  // namespace memory_lab
