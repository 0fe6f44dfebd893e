#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

constexpr bool needs_vectors(RecallMethod method) {
  return method == RecallMethod::meaning || method == RecallMethod::hybrid;
}

/// Returns the relevance below which a hit is probably noise. The values suit all-MiniLM-L6-v2.
constexpr double default_threshold(RecallMethod method) {
  if (method == RecallMethod::meaning) return 0.1;
  return method == RecallMethod::hybrid ? 0.2 : 0;
}

struct Query {
  std::string_view text;
  RecallMethod method = RecallMethod::words;
  /// The most candidates to return.
  std::size_t limit = 3;
  /// The filter. It is asked only about memories that score well enough to be returned.
  std::function<bool(MemoryId)> admits = [](MemoryId /*id*/) { return true; };
  /// If set, it is shown the features of each episode that `keyword` or `hybrid` scores. The
  /// weights are fitted to these.
  std::function<void(MemoryId, std::span<const float>)> observe_features;
};

struct Candidates {
  /// The method that was used. It is `words` if the requested one lacked its vectors.
  RecallMethod method = RecallMethod::words;
  /// The best comes first. Of two with the same score, the newer memory comes first.
  std::vector<Candidate> best;
};

}  // namespace memory_lab
