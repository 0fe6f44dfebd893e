#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/text/instant.hpp"
#include "core/long_term/index/query.hpp"
#include "core/long_term/recall/settings.hpp"
#include "core/long_term/store/filter.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

struct RecallOptions {
  SearchSettings search;
  /// Unless a user is named, a search sees only what belongs to no user.
  Filter scope{.user_id = ""};
  /// The host's time, from which age and expiry are counted.
  Instant time;
};

/// How a memory came to be a hit.
enum class FoundBy : std::uint8_t {
  search,
  /// The query asks for the attribute that the fact gives, as "where do I live?" does.
  attribute,
  /// The message names the procedure's task.
  task,
  profile,
  session_start,
};

struct Ranked : Candidate {
  FoundBy found_by = FoundBy::search;
  /// Both from 0 to 1.
  double recency = 0;
  double importance = 0;
  /// Relevance, recency and importance, each times its weight.
  double score = 0;
};

struct Ranking {
  /// The method that was used.
  RecallMethod method = RecallMethod::words;
  /// Trusted before untrusted; then by score; of two that score the same, the one stored later.
  std::vector<Ranked> best;
};

/// Works out each one's recency, importance and score, and puts them in order.
void rank(std::vector<Ranked>& found, const Records& store, const RecallOptions& options);

/// The memories in scope that best match the query, without the working that only a reader needs.
Ranking find_best(const Records& store, std::string_view query, const RecallOptions& options);

}  // namespace memory_lab
