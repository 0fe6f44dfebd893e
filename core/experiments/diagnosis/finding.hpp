#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/experiments/diagnosis/remedy.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Why a sentence did not reach the prompt. The first two causes concern the window.
enum class Cause : std::uint8_t {
  fell_out,
  summary_lost,
  never_stored,
  no_shared_word,
  outranked,
  /// The read policy made no search, and did not load the memory.
  not_read,
  below_threshold,
  /// It was recalled, but the context plan had no room for it.
  no_room,
  superseded,
  expired,
  capped,
  /// It was stored, and then forgotten or edited away.
  deleted,
  /// It is not stored, but a memory was erased that may have held it.
  maybe_deleted,
  /// It looked private, and was held back for consent.
  withheld,
  other_user,
  /// It is in a memory file that the mock does not open for this question.
  in_file,
  unknown,
};

constexpr auto names_of(Cause /*cause*/) {
  return std::to_array<std::string_view>(
      {"fell-out", "summary-lost", "never-stored", "no-shared-word", "outranked", "not-read",
       "below-threshold", "no-room", "superseded", "expired", "capped", "deleted", "maybe-deleted",
       "withheld", "other-user", "in-file", "unknown"});
}

struct Finding {
  Cause cause = Cause::unknown;
  /// For `fell_out`: the place of the turn whose arrival pushed it out.
  std::optional<std::size_t> at_turn;
  /// For `outranked`: its rank among the hits, from 1.
  std::optional<std::size_t> rank;
  /// For `below_threshold`: its relevance, unless that is below 0, and the least that was needed.
  std::optional<double> relevance;
  std::optional<double> threshold;
  /// The user's own memory that holds it.
  std::optional<MemoryId> memory;
  /// For `in_file`: the file.
  std::string path;
  /// A change that was tried and worked, if one was found.
  std::optional<Remedy> remedy;
};

}  // namespace memory_lab
