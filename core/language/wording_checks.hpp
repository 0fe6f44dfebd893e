#pragma once

#include <span>

#include "core/language/claims.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// Whether the wording and these values account for the whole clause. `rest` is the part of the
/// clause after the wording.
bool is_accounted_for(const Claim& claim, Terms clause, Terms rest, std::span<const Terms> values);

/// Whether the statement replaces older values or stands beside them. `lead` comes before the
/// clause, and may hold an "also" or a "now".
Reach reach_of(const Claim& claim, Terms lead, Terms clause, Terms value);

}  // namespace memory_lab
