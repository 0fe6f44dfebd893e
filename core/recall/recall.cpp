#include "core/recall/recall.hpp"

#include <queue>
#include <set>
#include <utility>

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

std::vector<std::string> words_also_in(std::vector<std::string> words, std::string_view text) {
  std::set<std::string> present;
  for (std::string& word : content_words(text)) present.insert(std::move(word));
  std::erase_if(words, [&](const std::string& word) { return !present.contains(word); });
  return words;
}

}  // namespace

Recall recall(const LongTermMemory& store, std::string_view query, const RecallOptions& options) {
  Recall result{.query = std::string(query),
                .method = options.search.method,
                .words = distinct_words(query),
                .searched = store.count(options.scope)};

  std::priority_queue<std::pair<double, MemoryId>> ranking;
  for (const auto& [id, score] : store.words().cosines(query)) {
    if (options.scope.admits(store.find(id)->scope)) ranking.emplace(score, id);
  }

  for (; !ranking.empty() && result.hits.size() < options.search.k; ranking.pop()) {
    const auto [score, id] = ranking.top();
    const Memory& memory = *store.find(id);
    result.hits.push_back({.memory = memory,
                           .score = score,
                           .shared_words = words_also_in(result.words, memory.text)});
  }
  return result;
}

}  // namespace memory_lab
