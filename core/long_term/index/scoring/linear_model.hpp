#pragma once

#include <array>
#include <cstddef>
#include <numeric>

#include "core/long_term/index/scoring/features.hpp"
#include "core/long_term/index/scoring/signals.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// A memory's weighted features, added up for each `ScoreKind`.
struct Parts {
  std::array<float, static_cast<std::size_t>(ScoreKind::news) + 1> values{};

  float& operator[](ScoreKind kind) { return values[static_cast<std::size_t>(kind)]; }
  [[nodiscard]] float sum() const { return std::accumulate(values.begin(), values.end(), 0.0F); }
};

/// Weighs the features of an episode.
Parts episode_parts(Features features, const Signals& signals);

/// Weighs the match of a memory that is not an episode.
Parts standalone_parts(Row row, const Signals& signals);
/// The sum of those parts. It is computed for every match, so it builds no `Parts`.
float standalone_score(Row row, const Signals& signals);

}  // namespace memory_lab
