#pragma once

#include <optional>
#include <string>

#include "core/agent/state/state.hpp"
#include "core/experiments/diagnosis/evidence.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// A change that was tried, and brought the clue into the prompt.
struct Remedy {
  Settings settings;
  /// A fact to store first. May be empty.
  std::string remember;
  /// The question, which may have gained a word.
  std::string question;
};

/// Looks for the smallest change that brings a clue into the prompt by one way.
struct RemedySearch {
  const State& state;
  const Clue& clue;
  const Instant& time;
  /// By recall, or else by the window and its summary.
  bool by_recall = false;

  [[nodiscard]] bool works(const Remedy& remedy) const;

  /// The remedy with its limits raised no further than they must be. Empty if no limit is enough.
  [[nodiscard]] std::optional<Remedy> by_raising_limits(const Remedy& start) const;
};

}  // namespace memory_lab
