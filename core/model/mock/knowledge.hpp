#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "core/language/questions.hpp"
#include "core/language/superseding.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

/// A statement and the line of the prompt that makes it.
struct Fact {
  KeyedStatement statement;
  std::size_t line = 0;
};

using Facts = std::vector<const Fact*>;

/// How much a source is trusted. A statement is never superseded by one of a lower rank.
int trust_rank(LineSource source);

/// What the mock knows after it has read a prompt.
struct Knowledge {
  /// The believed statements that nothing newer or more trusted supersedes.
  std::vector<Fact> facts;
  /// The unsure ones. They are never asserted, but they show which sentences are worth quoting.
  std::vector<Fact> unsure;
  /// Pointers into the prompt, to the start of each clause that was superseded.
  std::set<const char*> superseded;
  /// Whether each line that was asked about signals a change. The cache of lines is keyed by text,
  /// so asking it again for every fact of a long line would be slow.
  mutable std::map<std::size_t, bool> signals_change;
};

Knowledge knowledge_in(std::span<const MockLine> prompt);

/// The facts that answer a question.
Facts facts_answering(const Question& question, std::span<const Fact> facts);

/// Whether the statement is about the value that a yes-or-no question suggests.
bool is_proposed(const Question& question, const Statement& statement);

}  // namespace memory_lab
