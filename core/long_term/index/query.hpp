#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

enum class RecallMethod : std::uint8_t { words, keyword, meaning, hybrid };

constexpr auto names_of(RecallMethod /*method*/) {
  return std::to_array<std::string_view>({"words", "keyword", "meaning", "hybrid"});
}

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

/// What can earn a memory its relevance.
enum class ScoreKind : std::uint8_t {
  words,
  meaning,
  /// The turns just before and after an episode match.
  neighbours,
  session,
  /// The query names who spoke.
  speaker,
  /// The query names when it happened, or asks when and the episode says.
  date,
  /// The episode tells something new, or a name, whether or not it matches.
  news,
};

constexpr auto names_of(ScoreKind /*kind*/) {
  return std::to_array<std::string_view>(
      {"words", "meaning", "neighbours", "session", "speaker", "date", "news"});
}

struct ScorePart {
  ScoreKind kind = ScoreKind::words;
  double value = 0;
};

struct Candidate {
  MemoryId id;
  /// At most 1. Only a cosine between vectors can be below 0.
  double relevance = 0;
  /// They add up to the relevance.
  std::vector<ScorePart> parts;
};

struct Candidates {
  /// The method that was used: `words` stands in for one whose vectors are missing.
  RecallMethod method = RecallMethod::words;
  /// Best first; of two that score the same, the one stored later.
  std::vector<Candidate> best;
};

}  // namespace memory_lab
