#pragma once

#include <cstddef>
#include <cstdint>

#include "core/recall/query.hpp"

namespace memory_lab {

enum class ReadPolicy : std::uint8_t { proactive };

/// How one search is made.
struct SearchSettings {
  RecallMethod method = RecallMethod::words;
  /// The most hits to return.
  std::size_t k = 3;

  bool operator==(const SearchSettings&) const = default;
};

/// When and how an agent searches its store.
struct RecallSettings {
  ReadPolicy read = ReadPolicy::proactive;
  SearchSettings search;

  bool operator==(const RecallSettings&) const = default;
};

}  // namespace memory_lab
