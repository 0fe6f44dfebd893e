#include "core/recall/terms/vocabulary.hpp"

#include <utility>

namespace memory_lab {
namespace {

/// FNV-1a, which is quick on short words, with its better high bits folded down.
std::uint32_t hash_of(std::string_view spelling) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : spelling) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash ^ (hash >> 15U);
}

}  // namespace

std::size_t Vocabulary::place_of(std::string_view spelling, std::uint32_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
    const Bucket& bucket = buckets_[place];
    if (!bucket.entry || (bucket.hash == hash && bucket.entry->spelling == spelling)) return place;
  }
}

const Vocabulary::Entry* Vocabulary::find(std::string_view spelling) const {
  return buckets_[place_of(spelling, hash_of(spelling))].entry.get();
}

Vocabulary::Entry& Vocabulary::enter(std::string_view spelling) {
  const std::uint32_t hash = hash_of(spelling);
  Bucket& bucket = buckets_[place_of(spelling, hash)];
  if (bucket.entry) return *bucket.entry;

  bucket = {.hash = hash, .entry = std::make_unique<Entry>()};
  Entry& entry = *bucket.entry;
  entry.spelling = spelling;
  if (2 * ++size_ > buckets_.size()) {
    std::vector<Bucket> old(2 * buckets_.size());
    old.swap(buckets_);
    for (Bucket& moved : old) put_back(std::move(moved));
  }
  return entry;
}

void Vocabulary::erase(const Entry& entry) {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t place = place_of(entry.spelling, hash_of(entry.spelling));
  buckets_[place].entry.reset();
  --size_;
  // The gap would hide the entries that had to probe past it.
  for (place = (place + 1) & mask; buckets_[place].entry; place = (place + 1) & mask) {
    put_back(std::move(buckets_[place]));
  }
}

[[gnu::noinline]] void Vocabulary::put_back(Bucket bucket) {
  if (!bucket.entry) return;
  const std::size_t mask = buckets_.size() - 1;
  std::size_t place = bucket.hash & mask;
  while (buckets_[place].entry) place = (place + 1) & mask;
  buckets_[place] = std::move(bucket);
}

}  // namespace memory_lab
