#include "core/long_term/index/scoring/leaders.hpp"

#include <algorithm>
#include <utility>

namespace memory_lab {
namespace {

bool beats(const Leaders::Entry& one, const Leaders::Entry& other) {
  return one.score == other.score ? one.id > other.id : one.score > other.score;
}

}  // namespace

void Leaders::consider(const Entry& entry) {
  const bool full = entries_.size() == limit_;
  if ((full && !beats(entry, entries_.front())) || !field_.admits(entry.slot)) return;
  if (full) {
    std::ranges::pop_heap(entries_, beats);
    entries_.pop_back();
  }
  entries_.push_back(entry);
  std::ranges::push_heap(entries_, beats);
  if (entries_.size() == limit_) bar_ = entries_.front().score;
}

std::vector<Leaders::Entry> Leaders::take() && {
  std::ranges::sort_heap(entries_, beats);
  return std::move(entries_);
}

std::vector<Leaders::Entry> leaders_among(Field field, std::size_t limit,
                                          const std::function<void(Leaders&)>& offer_all) {
  const auto best_in = [&](Field within) {
    Leaders leaders(within, limit);
    offer_all(leaders);
    return std::move(leaders).take();
  };
  std::vector<Leaders::Entry> best = best_in({.ids = field.ids});
  for (const Leaders::Entry& entry : best) {
    if (!field.admits(entry.slot)) return best_in(field);
  }
  return best;
}

std::vector<Candidate> candidates_from(std::span<const Leaders::Entry> leaders, ScoreKind kind) {
  std::vector<Candidate> candidates;
  for (const auto& [score, id, slot] : leaders) {
    candidates.push_back({.id = id, .relevance = score, .parts = {{kind, score}}});
  }
  return candidates;
}

}  // namespace memory_lab
