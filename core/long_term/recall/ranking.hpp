#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/long_term/index/query.hpp"
#include "core/long_term/store/records.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

struct RecallOptions {
  SearchSettings search;
  /// Unless a user is named, a search sees only what belongs to no user.
  Filter scope{.user_id = ""};
  /// The host's time, from which age and expiry are counted.
  Instant time;
};

struct Ranking {
  /// The method that was used.
  RecallMethod method = RecallMethod::words;
  /// Trusted memories come first, and then higher scores. Among equal scores, the newer comes
  /// first.
  std::vector<Ranked> best;
};

/// Computes each hit's recency, importance and score, and sorts the hits as in `Ranking::best`.
void rank(std::vector<Ranked>& found, const Records& store, const RecallOptions& options);

/// Returns the memories in scope that best match the query. `recall` also explains the result.
Ranking find_best(const Records& store, std::string_view query, const RecallOptions& options);

}  // namespace memory_lab
