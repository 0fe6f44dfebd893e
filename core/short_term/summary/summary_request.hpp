#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/summary/summary.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// Turns with more tokens than this, as after an import, are shortened by the offline summariser
/// before a model sees them.
inline constexpr Tokens max_summary_input = 2000;

/// A request that asks a model to merge older turns into the running summary. An exchange makes at
/// most one.
class SummaryRequest {
 public:
  /// Returns nothing if the window has no summary, or if a model's summary already covers those
  /// turns.
  static std::optional<SummaryRequest> for_window(const Window& window,
                                                  const ShortTermMemory& memory,
                                                  WindowSettings settings);

  [[nodiscard]] const ModelRequest& request() const { return request_; }

  /// Decides what to keep of the model's reply, which may be empty or too long.
  [[nodiscard]] SummaryAttempt judge(const ModelReply& reply) const;

  /// Returns the window after the attempt. It is within the budget whatever the model wrote.
  [[nodiscard]] Window window_after(const SummaryAttempt& attempt) const;

 private:
  ModelRequest request_;
  /// The window for each outcome is prepared in advance, because the conversation may change while
  /// the model is answering.
  Window offline_;
  Window with_placeholder_;
  Window without_summary_;
  std::size_t room_ = 0;
  /// The characters of the old summary and of the turns to fold.
  std::size_t input_characters_ = 0;
};

}  // namespace memory_lab
