#include "core/recall/rerank.hpp"

#include <algorithm>
#include <utility>

#include "core/text/sentences.hpp"

namespace memory_lab {
namespace {

double worth_of(std::size_t rank) {
  constexpr double damping = 10;
  return damping / 2 / (damping + static_cast<double>(rank));
}

/// The places, highest score first. Equal scores keep their order.
std::vector<Reranked> by_score(std::vector<Reranked> entries) {
  const auto beats = [](const Reranked& one, const Reranked& other) {
    return one.score == other.score ? one.place < other.place : one.score > other.score;
  };
  std::ranges::make_heap(entries, beats);  // A heap sort takes far less code than std::sort.
  std::ranges::sort_heap(entries, beats);
  return entries;
}

}  // namespace

std::string passage_of(const Memory& memory, const Memory* turn_before) {
  std::string passage;
  if (turn_before != nullptr) {
    const auto sentences = sentences_in(turn_before->text);
    if (!sentences.empty()) passage = std::string(sentences.back()) + ' ';
  }
  if (!memory.speaker.empty()) passage += memory.speaker + ": ";
  return passage + memory.text;
}

std::vector<Reranked> rerank(std::span<const float> reranker_scores) {
  std::vector<Reranked> entries(reranker_scores.size());
  for (std::size_t place = 0; place < entries.size(); ++place) {
    entries[place] = {place, reranker_scores[place]};
  }
  entries = by_score(std::move(entries));
  for (std::size_t rank = 0; rank < entries.size(); ++rank) {
    entries[rank].score = worth_of(rank) + worth_of(entries[rank].place);
  }
  return by_score(std::move(entries));
}

}  // namespace memory_lab
