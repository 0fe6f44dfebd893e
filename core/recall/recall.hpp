#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/recall/settings.hpp"
#include "core/store/long_term_memory.hpp"
#include "core/store/memory.hpp"
#include "core/store/scope.hpp"

namespace memory_lab {

struct RecallOptions {
  SearchSettings search;
  /// Unless a user is named, a search sees only what belongs to no user.
  ScopeFilter scope{.user_id = ""};
};

struct Hit {
  Memory memory;
  double score = 0;
  std::vector<ScorePart> parts;
  std::vector<std::string> shared_words;
};

/// A search together with its working.
struct Recall {
  std::string query;
  RecallMethod method = RecallMethod::words;
  /// The words of the query that count, each once.
  std::vector<std::string> words;
  /// How many memories were in scope.
  std::size_t searched = 0;
  /// Best first; of two that score the same, the one stored later.
  std::vector<Hit> hits;
};

/// The memories in scope that best match the query, without the working that only a reader needs.
Candidates find_best(const LongTermMemory& store, std::string_view query, const RecallOptions& options);

/// The same, with its working.
Recall recall(const LongTermMemory& store, std::string_view query,
              const RecallOptions& options = {});

}  // namespace memory_lab
