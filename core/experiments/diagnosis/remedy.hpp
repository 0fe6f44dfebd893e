#pragma once

#include <optional>
#include <string>

#include "core/agent/state/state.hpp"
#include "core/experiments/diagnosis/evidence.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// A change that was tried, and that brought the evidence into the prompt.
struct Remedy {
  Settings settings;
  /// A fact that must be stored first, or an empty string.
  std::string remember;
  /// The question, which may have gained a word.
  std::string question;
};

/// Searches for the smallest change that brings the evidence into the prompt.
struct RemedySearch {
  const State& state;
  const Evidence& evidence;
  const Instant& time;
  /// Whether the evidence must arrive through recall, rather than through the window or its
  /// summary.
  bool by_recall = false;

  [[nodiscard]] bool works(const Remedy& remedy) const;

  /// Raises the remedy's limits just enough to make it work. Returns nothing if no limits are
  /// enough.
  [[nodiscard]] std::optional<Remedy> by_raising_limits(const Remedy& start) const;
};

}  // namespace memory_lab
