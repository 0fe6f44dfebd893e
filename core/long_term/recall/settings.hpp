#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/long_term/index/query.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// When an agent reads its store.
enum class ReadPolicy : std::uint8_t { proactive, session_start, lazy, profile };

/// What each part of a hit's score counts for.
struct Weights {
  double relevance = 1;
  double recency = 0;
  double importance = 0;

  bool operator==(const Weights&) const = default;
};

/// How one search is made.
struct SearchSettings {
  RecallMethod method = RecallMethod::words;
  /// The most hits to return.
  std::size_t k = 3;
  /// The least relevance that a hit must have. An agent that has none uses its method's default.
  std::optional<double> threshold;
  Weights weights;

  bool operator==(const SearchSettings&) const = default;
};

/// When and how an agent searches its store.
struct RecallSettings {
  ReadPolicy read = ReadPolicy::proactive;
  SearchSettings search;
  /// Under `session_start`, the store's next id when this conversation began. The agent sets it.
  std::optional<MemoryId> loaded_before;

  bool operator==(const RecallSettings&) const = default;
};

}  // namespace memory_lab
