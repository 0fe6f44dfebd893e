#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/summary/summary.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// More than this, as after an import, is first cut down by the offline summariser.
inline constexpr Tokens most_to_fold = 2000;

/// The request, at most one an exchange, that a model fold older turns into the running summary.
class SummaryRequest {
 public:
  /// Empty if the window has no summary, or if a model's summary already covers as much.
  static std::optional<SummaryRequest> for_window(const Window& window,
                                                  const ShortTermMemory& memory,
                                                  WindowSettings settings);

  [[nodiscard]] const ModelRequest& request() const { return request_; }

  /// What to keep of the model's reply, whatever it holds.
  [[nodiscard]] SummaryAttempt judge(const ModelReply& reply) const;

  /// The window after the attempt, which is within the budget whatever the attempt holds.
  [[nodiscard]] Window window_after(const SummaryAttempt& attempt) const;

 private:
  ModelRequest request_;
  /// Each way that it can end is prepared now, as the conversation may move on meanwhile.
  Window offline_;
  Window with_blank_;
  Window without_summary_;
  std::size_t room_ = 0;
  /// The characters of the old summary and of the turns to fold.
  std::size_t material_ = 0;
};

}  // namespace memory_lab
