#pragma once

#include <cstddef>
#include <optional>

#include "core/short_term/summary/sentence_index.hpp"
#include "core/short_term/summary/summary.hpp"
#include "core/short_term/window.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// What is needed to summarise the older turns of a conversation.
struct SummaryInput {
  const SentenceIndex& sentences;
  /// The running summary that a model wrote, if there is one.
  const std::optional<ModelSummary>& written;
  /// The turns before this position are summarised.
  std::size_t to = 0;
  Tokens room = 0;
  /// The turns before this place give key facts, which go in a turn of their own.
  std::size_t key_facts_to = 0;
};

/// No summary grows past this, however large the budget.
inline constexpr Tokens max_summary_tokens = 4000;

/// Replaces the window's older turns with a summary and any key facts, which together fit in the
/// room.
void insert_summary(Window& window, const SummaryInput& input);

}  // namespace memory_lab
