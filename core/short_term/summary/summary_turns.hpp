#pragma once

#include <cstddef>
#include <optional>

#include "core/short_term/summary/sentence_index.hpp"
#include "core/short_term/summary/summary.hpp"
#include "core/short_term/window.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// The older turns of a conversation, and the room that there is to stand in for them.
struct Folding {
  const SentenceIndex& sentences;
  const std::optional<ModelSummary>& written;
  /// The turns before this place are to be folded.
  std::size_t to = 0;
  Tokens room = 0;
  /// The turns before this place give key facts, which go in a turn of their own.
  std::size_t key_facts_to = 0;
};

/// No summary grows past this, however large the budget.
inline constexpr Tokens largest_summary = 4000;

/// Puts labelled turns, together within the room, in place of the window's older turns.
void fold_into(Window& window, const Folding& folding);

}  // namespace memory_lab
