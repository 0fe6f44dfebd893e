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

enum class Cause : std::uint8_t {
  fell_out,
  summary_lost,
  never_stored,
  no_shared_word,
  outranked,
  /// The question would find it, but the agent's way of reading did not bring it in.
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
  std::optional<Remedy> remedy;
};

struct Diagnosis {
  /// The sentence that was looked for.
  std::string sentence;
  /// Its place in the present conversation, if it is there.
  std::optional<std::size_t> turn;
  /// Why the window, and why the store, did not give it. Empty if it is in the prompt after all.
  std::vector<Finding> findings;
};

/// Why something that was said would not reach the prompt if the question were asked now.
Diagnosis diagnose(const State& state, const std::string& said, const std::string& question,
                   const Instant& time);

}  // namespace memory_lab
