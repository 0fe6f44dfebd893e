#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/agent/state/state.hpp"
#include "core/model/tool/tool_loop.hpp"
#include "core/short_term/summary/summary_request.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// One message on its way to a reply. It hands out requests and takes their answers until none is
/// left, so the mock, a live model and a replay all go the same way. It changes no memory.
class Exchange {
 public:
  /// Loads, selects and assembles.
  Exchange(const State& state, const Settings& settings, std::string message,
           const Instant& time = {});

  /// What the host must ask a model next, or null once the exchange has its reply.
  [[nodiscard]] const ModelRequest* request() const;

  /// Takes the answer to `request()`.
  void answer(ModelReply reply);

  /// Moves past the request for a summary, if there is one. Null leaves the offline summary.
  void settle_summary(const SummaryAttempt* attempt);
  [[nodiscard]] const std::optional<SummaryAttempt>& summary_attempt() const { return attempt_; }

  /// Answers every request that is left with the mock.
  void finish_with_mock();

  /// Empty unless the model was offered the memory tool.
  [[nodiscard]] const std::optional<ToolLoop>& tool_loop() const { return tool_loop_; }

  [[nodiscard]] const Trace& trace() const { return trace_; }

 private:
  enum class Stage : std::uint8_t { awaiting_reply, finished };

  void assemble();

  Trace trace_;
  /// The prompt up to the window, which a summary may yet change.
  Prompt opening_;
  std::optional<SummaryRequest> summary_request_;
  std::optional<SummaryAttempt> attempt_;
  std::optional<ToolLoop> tool_loop_;
  Stage stage_ = Stage::awaiting_reply;
};

}  // namespace memory_lab
