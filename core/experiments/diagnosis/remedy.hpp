#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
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

  /// That fact as a memory of the settings' user and agent.
  [[nodiscard]] Memory memory_for(const Records& store, const Instant& time) const;
};

/// The ways in which something can reach the model.
enum class Route : std::uint8_t { window, store, files };

/// Whether the evidence is in the turn or the memory that has a number.
using Verdicts = std::map<std::size_t, bool>;

/// Searches for the smallest change that brings the evidence into the prompt. Each search returns
/// nothing if no change that it tried worked.
struct RemedySearch {
  const State& state;
  const Evidence& evidence;
  const Instant& time;
  bool has_embedder = false;
  /// A search builds many prompts from the same turns and memories, and reads each only once.
  mutable Verdicts turns;
  mutable Verdicts memories;

  /// Whether a recall made now gives what a chat would. It does not if it lacks a vector.
  [[nodiscard]] bool can_recall(const Remedy& remedy) const;
  [[nodiscard]] bool works(const Remedy& remedy, Route route) const;

  /// Raises the route's limits just enough.
  [[nodiscard]] std::optional<Remedy> by_raising_limits(const Remedy& start, Route route) const;
  /// Tries higher limits, then other ways of reading, and then a longer question.
  [[nodiscard]] std::optional<Remedy> by_recall(const Remedy& start) const;
  /// Tries the question as it is, and then a longer one.
  [[nodiscard]] std::optional<Remedy> by_file(const Remedy& start) const;
};

}  // namespace memory_lab
