#pragma once

#include <set>
#include <span>
#include <vector>

#include "core/language/questions.hpp"
#include "core/model/mock/quotations.hpp"

namespace memory_lab {

/// Returns the passages to quote for a question, in the order of the prompt. A faithful quotation
/// is never false, so sentences that answer only in part are given too.
std::vector<Passage> passages_for(const Question& question, std::span<const MockLine> prompt,
                                  const std::set<const char*>& superseded);

}  // namespace memory_lab
