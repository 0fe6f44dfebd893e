#pragma once

#include "core/agent/journal/journal.hpp"
#include "core/short_term/summary/summary.hpp"

namespace memory_lab {

/// What came of the summary that one of the journal's exchanges asked for. Null if it was offline.
const SummaryAttempt* recorded_attempt(const Journal& journal, const Exchanged& exchange);

}  // namespace memory_lab
