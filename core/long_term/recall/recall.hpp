#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/recall/ranking.hpp"
#include "core/long_term/store/records.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// The record of a search that has no hits yet.
Recall start_recall(const Records& store, std::string_view query, const RecallOptions& options);

/// Adds the ranked memories as hits, each with the words that it shares with the query.
void add_hits(Recall& recall, const Records& store, std::vector<Ranked> ranked);

/// The memories in scope that best match the query, and why.
Recall recall(const Records& store, std::string_view query, const RecallOptions& options = {});

}  // namespace memory_lab
