#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/recall/ranking.hpp"
#include "core/long_term/recall/settings.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

struct Hit : Ranked {
  Memory memory;
  std::vector<std::string> shared_words;
};

/// A search together with its working.
struct Recall {
  std::string query;
  RecallMethod method = RecallMethod::words;
  /// The words of the query that count, each once.
  std::vector<std::string> words;
  /// How many memories were in scope.
  std::size_t searched = 0;
  Weights weights;
  /// In the order of `Ranking::best`, after any that a read policy adds.
  std::vector<Hit> hits;

  /// Of an agent's read.
  std::optional<ReadPolicy> read;
  std::optional<double> threshold;
  /// The words that set off a lazy read. Empty if there were none, and so no search.
  std::string cue;

  /// A recall with no hits yet.
  static Recall start(const Records& store, std::string_view query, const RecallOptions& options);
  void add_hits(const Records& store, std::vector<Ranked> ranked);
};

/// The memories in scope that best match the query, and why.
Recall recall(const Records& store, std::string_view query, const RecallOptions& options = {});

}  // namespace memory_lab
