#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/agent/state/state.hpp"
#include "core/experiments/diagnosis/remedy.hpp"

namespace memory_lab {

/// Why a sentence did not reach the prompt. The first two causes concern the window, and the others
/// the store.
enum class Cause : std::uint8_t {
  fell_out,
  summary_lost,
  never_stored,
  no_shared_word,
  outranked,
  /// A search with the question would find the memory, but the agent's read did not include it.
  not_read,
};

constexpr auto names_of(Cause /*cause*/) {
  return std::to_array<std::string_view>(
      {"fell-out", "summary-lost", "never-stored", "no-shared-word", "outranked", "not-read"});
}

struct Finding {
  Cause cause = Cause::fell_out;
  /// For `fell_out`: the place of the turn whose arrival pushed it out.
  std::optional<std::size_t> at_turn;
  /// For `outranked`: its rank among the hits, from 1.
  std::optional<std::size_t> rank;
  /// A change that was tried and worked, if one was found.
  std::optional<Remedy> remedy;
};

struct Diagnosis {
  /// The sentence that was looked for.
  std::string sentence;
  /// Its position in the current conversation, if it is there.
  std::optional<std::size_t> turn;
  /// Why the window and the store each failed to supply it. The list is empty if it is in the
  /// prompt.
  std::vector<Finding> findings;
};

/// Explains why something that was said would not reach the prompt if the question were asked now.
Diagnosis diagnose(const State& state, const std::string& said, const std::string& question,
                   const Instant& time);

}  // namespace memory_lab
