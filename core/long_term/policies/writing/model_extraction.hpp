#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/policies/writing/writes.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// Asks a model for the facts in one of the user's messages that the rules have missed.
class ModelExtraction {
 public:
  ModelExtraction(std::shared_ptr<LongTermMemory> store, std::string message, Origin origin);

  /// Returns nothing if the message asserts nothing, which saves a call to the model.
  [[nodiscard]] std::optional<ModelRequest> request() const;

  /// Stores the lines of the answer that the message supports. It stores none if anything was
  /// forgotten since the request, because a late answer must not bring that text back.
  [[nodiscard]] Writes finish(std::string_view answer, const Instant& time) const;

 private:
  std::shared_ptr<LongTermMemory> store_;
  std::string message_;
  Origin origin_;
  std::size_t erasures_;
};

/// The extractions to run after `write_messages`: one for each message of the user. There are none
/// under the manual policy, and none for the mock, which finds nothing that the rules do not.
/// They all begin now, so that each of them notices any forgetting that comes later.
std::vector<ModelExtraction> begin_extractions(const std::shared_ptr<LongTermMemory>& store,
                                               std::span<const Message> messages,
                                               WritePolicy policy, const Origin& origin,
                                               bool model_is_mock);

}  // namespace memory_lab
