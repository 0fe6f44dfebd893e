#pragma once

#include <optional>

#include "core/language/terms.hpp"

namespace memory_lab {

/// The words that ask to forget something, or not to remember it. opt_outs.hpp carries them out.
struct ForgetRequest {
  /// The request and its object, from its first word on.
  Terms whole;
  Terms object;

  [[nodiscard]] bool is_about_everything() const;
  /// Whether it names nothing itself, as "don't save that" does.
  [[nodiscard]] bool points_at_last() const;
};

/// A request starts a clause, which tells "forget my address" from "I always forget my address".
std::optional<ForgetRequest> forget_request_in(Terms sentence);

}  // namespace memory_lab
