#include "core/long_term/index/scoring/top_k.hpp"

#include <algorithm>
#include <utility>

namespace memory_lab {
namespace {

bool ranks_before(const TopK::Entry& one, const TopK::Entry& other) {
  return one.score == other.score ? one.id > other.id : one.score > other.score;
}

}  // namespace

void TopK::insert(const Entry& entry) {
  const bool full = heap_.size() == k_;
  if ((full && !ranks_before(entry, heap_.front())) || !filter_.admits(entry.row)) return;
  if (full) {
    std::ranges::pop_heap(heap_, ranks_before);
    heap_.pop_back();
  }
  heap_.push_back(entry);
  std::ranges::push_heap(heap_, ranks_before);
  if (heap_.size() == k_) threshold_ = heap_.front().score;
}

std::vector<TopK::Entry> TopK::sorted() && {
  std::ranges::sort_heap(heap_, ranks_before);
  return std::move(heap_);
}

}  // namespace memory_lab
