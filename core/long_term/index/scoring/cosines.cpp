#include "core/long_term/index/scoring/cosines.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "core/base/text/words.hpp"

namespace memory_lab {

std::vector<Candidate> best_by_words(Field field, const TermIndex& terms,
                                     Tally<std::uint32_t>& dot_products) {
  std::map<std::string, std::uint32_t> counts;
  for (const std::string& word : content_words(field.query->text)) ++counts[word];

  double squared_length = 0;
  dot_products.restart(field.ids.size());
  for (const auto& [word, count] : counts) {
    squared_length += static_cast<double>(count) * count;
    for (const Posting posting : terms.postings_of(word))
      dot_products.touch(posting.slot()) += count;
  }

  const auto best = leaders_among(field, field.query->limit, [&](Leaders& leaders) {
    for (const Slot slot : dot_products.touched()) {
      const double lengths = std::sqrt(squared_length * terms.text(slot).squared_length);
      leaders.offer(slot, dot_products[slot] / lengths);
    }
  });
  return candidates_from(best, ScoreKind::words);
}

std::vector<Candidate> best_by_meaning(Field field, const VectorIndex& vectors,
                                       std::span<const float> query,
                                       std::span<const float> estimates) {
  const std::size_t limit = std::min(field.query->limit, estimates.size());
  const auto shortlist = leaders_among(field, (2 * limit) + 32, [&](Leaders& leaders) {
    for (Slot slot = 0; slot < estimates.size(); ++slot) {
      if (leaders.may_take(estimates[slot]) && vectors.has(slot))
        leaders.offer(slot, estimates[slot]);
    }
  });

  Leaders leaders(field, limit);
  for (const Leaders::Entry& entry : shortlist) {
    leaders.offer(entry.slot, vectors.cosine(query, entry.slot));
  }
  return candidates_from(std::move(leaders).take(), ScoreKind::meaning);
}

}  // namespace memory_lab
