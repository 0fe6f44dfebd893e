#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/language/questions.hpp"
#include "core/model/mock/quotations.hpp"

namespace memory_lab {

/// Chooses which passages of one prompt to quote.
class PassageChoice {
 public:
  PassageChoice(std::span<const MockLine> prompt, const std::set<const char*>& superseded)
      : prompt_(prompt), superseded_(superseded) {}

  /// Every passage of the prompt. It is split once, on first use.
  const std::vector<Passage>& all();

  /// Returns the passages for a question, in the order of the prompt. A faithful quotation is never
  /// false, so sentences that answer only in part are given too.
  std::vector<Passage> for_question(const Question& question);

 private:
  std::optional<Passage> full_answer(const Question& question);

  std::span<const MockLine> prompt_;
  const std::set<const char*>& superseded_;
  std::optional<std::vector<Passage>> all_;
};

}  // namespace memory_lab
