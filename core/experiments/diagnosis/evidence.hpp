#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/curation/propositions.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// The part of a message that answers a question. The store may have split the message, and a
/// summary may have reworded it, so each part is followed by itself.
struct Evidence : Proposition {
  /// It as a sentence that could be stored.
  std::string sentence;
  /// Words that could be added to the question to find it. Those that give the answer come last.
  std::vector<std::string> hints;

  using Proposition::is_in;
  [[nodiscard]] bool is_in(std::string_view text, Role speaker) const {
    return is_in(text, speaker == Role::assistant ? Person::second : Person::first);
  }
};

/// Returns the parts of `said` that fit the question best, of which there is at least one. If none
/// fits, they are the parts of its most specific sentence.
std::vector<Evidence> evidence_in(std::string_view said, std::string_view question);

}  // namespace memory_lab
