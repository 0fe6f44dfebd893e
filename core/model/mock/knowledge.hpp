#pragma once

#include <cstddef>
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

/// How far a voice is trusted: a statement never gives way to one of a lower rank.
int rank_of(Voice voice);

struct Knowledge {
  /// The statements that nothing newer or more trusted supersedes.
  std::vector<Fact> facts;
  /// Where in the prompt the clauses of all the others start.
  std::set<const char*> superseded;
};

Knowledge knowledge_in(std::span<const MockLine> prompt);

/// The facts that answer a question.
Facts facts_answering(const Question& question, std::span<const Fact> facts);

/// Whether the fact is about the very value that a yes-or-no question puts forward.
bool is_proposed(const Question& question, const Statement& statement);

}  // namespace memory_lab
