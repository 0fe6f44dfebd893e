#include "core/long_term/index/terms/vocabulary.hpp"

#include <utility>

namespace memory_lab {
namespace {

/// WebAssembly has no prefetch, but a load whose value nothing waits for does as well.
template <class Word>
void touch(const volatile Word& place) {
  [[maybe_unused]] const Word loaded = place;
}

}  // namespace

std::size_t Vocabulary::place_of(Spelling spelling) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t place = spelling.hash & mask;; place = (place + 1) & mask) {
    const Bucket& bucket = buckets_[place];
    if (!bucket.entry) return place;
    if (bucket.hash == spelling.hash && bucket.entry->spelling == spelling.text) return place;
  }
}

const Vocabulary::Entry* Vocabulary::find(std::string_view spelling) const {
  return buckets_[place_of(Spelling::of(spelling))].entry.get();
}

void Vocabulary::warm(std::span<const Spelling> spellings) const {
  const std::size_t mask = buckets_.size() - 1;
  for (const Spelling& spelling : spellings) touch(buckets_[spelling.hash & mask].hash);
  for (const Spelling& spelling : spellings) {
    if (const Entry* entry = buckets_[spelling.hash & mask].entry.get()) {
      touch(entry->holders);
      touch(entry->time_signs);
    }
  }
}

Vocabulary::Entry& Vocabulary::enter(Spelling spelling) {
  Bucket& bucket = buckets_[place_of(spelling)];
  return bucket.entry ? *bucket.entry : fill(bucket, spelling);
}

[[gnu::noinline]] Vocabulary::Entry& Vocabulary::fill(Bucket& bucket, Spelling spelling) {
  bucket = {.hash = spelling.hash, .entry = std::make_unique<Entry>()};
  Entry& entry = *bucket.entry;
  entry.spelling = spelling.text;
  if (2 * ++size_ > buckets_.size()) {
    std::vector<Bucket> old(2 * buckets_.size());
    old.swap(buckets_);
    for (Bucket& moved : old) put_back(std::move(moved));
  }
  return entry;
}

void Vocabulary::erase(const Entry& entry) {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t place = place_of(Spelling::of(entry.spelling));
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
