#include "core/recall/word_index.hpp"

#include <cmath>
#include <utility>

#include "core/text/words.hpp"

namespace memory_lab {
namespace {

using WordCounts = std::map<std::string, std::uint32_t>;

WordCounts count_words(std::string_view text) {
  WordCounts counts;
  for (std::string& word : content_words(text)) ++counts[std::move(word)];
  return counts;
}

double squared_length_of(const WordCounts& counts) {
  double sum = 0;
  for (const auto& [word, count] : counts) sum += static_cast<double>(count) * count;
  return sum;
}

}  // namespace

void WordIndex::add(MemoryId id, std::string_view text) {
  const WordCounts counts = count_words(text);
  const double squared_length = squared_length_of(counts);
  for (const auto& [word, count] : counts) {
    postings_[word].push_back({.id = id, .count = count, .squared_length = squared_length});
  }
}

void WordIndex::remove(MemoryId id, std::string_view text) {
  for (const auto& [word, count] : count_words(text)) {
    std::vector<Posting>& postings = postings_[word];
    std::erase_if(postings, [id](const Posting& posting) { return posting.id == id; });
    if (postings.empty()) postings_.erase(word);
  }
}

std::map<MemoryId, double> WordIndex::cosines(std::string_view query) const {
  struct Overlap {
    double dot_product = 0;
    double squared_length = 0;
  };

  const WordCounts counts = count_words(query);
  std::map<MemoryId, Overlap> overlaps;
  for (const auto& [word, count] : counts) {
    const auto found = postings_.find(word);
    if (found == postings_.end()) continue;
    for (const Posting& posting : found->second) {
      Overlap& overlap = overlaps[posting.id];
      overlap.dot_product += static_cast<double>(count) * posting.count;
      overlap.squared_length = posting.squared_length;
    }
  }

  const double query_squared_length = squared_length_of(counts);
  std::map<MemoryId, double> cosines;
  for (const auto& [id, overlap] : overlaps) {
    cosines[id] = overlap.dot_product / std::sqrt(query_squared_length * overlap.squared_length);
  }
  return cosines;
}

}  // namespace memory_lab
