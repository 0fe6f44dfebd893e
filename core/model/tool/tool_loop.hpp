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
  static constexpr std::size_t max_rounds = 10;
  static constexpr std::size_t max_calls_per_round = 20;

  explicit ToolLoop(const Folder& folder) : start_(folder), folder_(folder) {}

  /// Runs a reply's calls in order. In the first round past the limit, the model is told to answer
  /// instead. In the round after that, this function throws.
  ToolRound run(const ModelRequest& first, const ModelReply& reply);

  /// Returns the first request with all later rounds appended. Earlier parts never change, because
  /// a provider signs a model's thinking together with everything before it.
  [[nodiscard]] const ModelRequest& request() const { return request_; }

  /// Returns the total usage of all the rounds and the last reply.
  [[nodiscard]] std::optional<Usage> usage_with(const ModelReply& reply) const;

  /// Returns what the calls changed. Throws if someone else has changed the folder in the meantime.
  [[nodiscard]] std::vector<FileChange> changes_to(const Folder& now) const;

 private:
  ToolResult result_of(const ToolCall& call, std::size_t place);

  Folder start_;
  Folder folder_;
  ModelRequest request_;
  Usage billed_;
};

}  // namespace memory_lab
