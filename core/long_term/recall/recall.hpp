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

/// The result of a search, with the details that explain it.
struct Recall {
  std::string query;
  RecallMethod method = RecallMethod::words;
  /// The distinct words of the query, without stop words.
  std::vector<std::string> words;
  /// How many memories were in scope.
  std::size_t searched = 0;
  Weights weights;
  /// The hits that a read policy adds come first, and then those of `Ranking::best` in order.
  std::vector<Hit> hits;

  /// The read policy, if an agent made the search.
  std::optional<ReadPolicy> read;
  std::optional<double> threshold;
  /// The words that triggered a lazy read. If this is empty, a lazy read made no search.
  std::string cue;

  /// Returns a recall that has no hits yet.
  static Recall start(const Records& store, std::string_view query, const RecallOptions& options);
  void add_hits(const Records& store, std::vector<Ranked> ranked);
};

/// The memories in scope that best match the query, and why.
Recall recall(const Records& store, std::string_view query, const RecallOptions& options = {});

}  // namespace memory_lab
