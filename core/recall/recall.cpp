#include "core/recall/recall.hpp"

#include <set>
#include <utility>

#include "core/recall/terms/term.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

std::vector<std::string> distinct_words(std::string_view text) {
  std::set<std::string> seen;
  std::vector<std::string> words;
  for (std::string& word : content_words(text)) {
    if (seen.insert(word).second) words.push_back(std::move(word));
  }
  return words;
}

}  // namespace

Candidates find_best(const LongTermMemory& store, std::string_view query, const RecallOptions& options) {
  const auto admits = [&](MemoryId id) { return options.scope.admits(store.find(id)->scope); };
  return store.index().search({query, options.search.method, options.search.k, admits});
}

Recall recall(const LongTermMemory& store, std::string_view query, const RecallOptions& options) {
  Candidates found = find_best(store, query, options);
  Recall result{.query = std::string(query),
                .method = found.method,
                .words = distinct_words(query),
                .searched = store.count(options.scope)};
  for (Candidate& candidate : found.best) {
    const Memory& memory = *store.find(candidate.id);
    result.hits.push_back({.memory = memory,
                           .score = candidate.relevance,
                           .parts = std::move(candidate.parts),
                           .shared_words = shared_words(result.words, memory.text, found.method)});
  }
  return result;
}

}  // namespace memory_lab
