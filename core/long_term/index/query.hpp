#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

constexpr bool needs_vectors(RecallMethod method) {
  return method == RecallMethod::meaning || method == RecallMethod::hybrid;
}

/// The relevance below which a hit is more likely noise than not. Cosines are all-MiniLM-L6-v2's.
constexpr double default_threshold(RecallMethod method) {
  if (method == RecallMethod::meaning) return 0.1;
  return method == RecallMethod::hybrid ? 0.2 : 0;
}

struct Query {
  std::string_view text;
  RecallMethod method = RecallMethod::words;
  /// The most candidates to return.
  std::size_t limit = 3;
  /// Asked only about memories that would otherwise be among the best.
  std::function<bool(MemoryId)> admits = [](MemoryId /*id*/) { return true; };
};

struct Candidates {
  /// The method that was used: `words` stands in for one whose vectors are missing.
  RecallMethod method = RecallMethod::words;
  /// Best first; of two that score the same, the one stored later.
  std::vector<Candidate> best;
};

}  // namespace memory_lab
