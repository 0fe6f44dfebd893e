#pragma once

#include <string>
#include <vector>

#include "core/model/mock/mock_model.hpp"
#include "core/model/mock/quotations.hpp"

namespace memory_lab {

/// A part of a reply that puts memory to use, instead of only repeating it.
struct Advice {
  std::string text;
  /// The parts of the prompt that `text` repeats.
  std::vector<UsedSpan> used;
  /// The sentences that it rests on, which the reply quotes after it.
  std::vector<Passage> sources;
  /// It answers the message, so the reply need not say that it has no answer.
  bool is_answer = false;
};

}  // namespace memory_lab
