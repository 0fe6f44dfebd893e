#include "core/long_term/recall/recall.hpp"

#include <set>
#include <utility>

#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

std::vector<std::string> distinct_words(std::string_view text) {
  std::set<std::string> seen;
  std::vector<std::string> words;
  for (std::string& word : search_words(text)) {
    if (seen.insert(word).second) words.push_back(std::move(word));
  }
  return words;
}

}  // namespace

Recall start_recall(const Records& store, std::string_view query, const RecallOptions& options) {
  return {.query = std::string(query),
          .method = options.search.method,
          .words = distinct_words(query),
          .searched = store.count(options.scope, options.time),
          .weights = options.search.weights,
          .threshold = options.search.threshold};
}

void add_hits(Recall& recall, const Records& store, std::vector<Ranked> ranked) {
  for (Ranked& one : ranked) {
    const Memory& memory = *store.find(one.id);
    recall.hits.push_back({std::move(one), memory,
                           shared_words(recall.words, search_words(memory.text), recall.method)});
  }
}

Recall recall(const Records& store, std::string_view query, const RecallOptions& options) {
  Recall result = start_recall(store, query, options);
  Ranking ranking = find_best(store, query, options);
  result.method = ranking.method;
  add_hits(result, store, std::move(ranking.best));
  return result;
}

}  // namespace memory_lab
