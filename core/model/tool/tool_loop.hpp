#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/files/folder.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// The rounds of tool calls in one exchange. They act on a copy of the folder, so an exchange that
/// never ends changes no file.
class ToolLoop {
 public:
  static constexpr std::size_t most_rounds = 10;
  static constexpr std::size_t most_calls_a_round = 20;

  explicit ToolLoop(const Folder& folder) : start_(folder), folder_(folder) {}

  /// Runs a reply's calls in order. One round past the limit is told to answer; the next throws.
  ToolRound run(const ModelRequest& first, const ModelReply& reply);

  /// The first request, unchanged, and the rounds since. A model's signed thinking is bound to all
  /// that came before it, so a loop only ever appends.
  [[nodiscard]] const ModelRequest& request() const { return request_; }

  /// What the rounds and the last reply were billed, together.
  [[nodiscard]] std::optional<Usage> usage_with(const ModelReply& reply) const;

  /// What the calls changed. Refuses if `now` is no longer the folder that they started from.
  [[nodiscard]] std::vector<FileChange> changes_to(const Folder& now) const;

 private:
  ToolResult result_of(const ToolCall& call, std::size_t place);

  Folder start_;
  Folder folder_;
  ModelRequest request_;
  Usage billed_;
};

}  // namespace memory_lab
