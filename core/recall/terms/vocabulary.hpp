#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/recall/slots.hpp"

namespace memory_lab {

/// A hash table of spellings. Indexing looks up every word it reads, and open addressing with the
/// hash beside the pointer spares most of the cache misses of a standard map.
class Vocabulary {
 public:
  /// A spelling may serve as a word, as the term of some words, or as both.
  struct Entry {
    std::string spelling;
    /// The memories that hold the word, oldest first, each as often as it holds it.
    std::vector<Slot> postings;
    /// The words that have this spelling as their term, linked by `next_form`.
    Entry* first_form = nullptr;
    Entry* next_form = nullptr;
    /// How often the text being read holds the word.
    std::uint32_t count = 0;
    bool is_word = false;
    bool is_stop_word = false;
    bool tells_time = false;
  };

  [[nodiscard]] const Entry* find(std::string_view spelling) const;
  /// The entry, which is made if there is none. It stays where it is until it is erased.
  Entry& enter(std::string_view spelling);
  void erase(const Entry& entry);

 private:
  struct Bucket {
    std::uint32_t hash = 0;
    std::unique_ptr<Entry> entry;
  };

  /// The bucket that holds the spelling, or else the empty one that would.
  [[nodiscard]] std::size_t place_of(std::string_view spelling, std::uint32_t hash) const;
  void put_back(Bucket bucket);

  /// A power of two, at most half full.
  std::vector<Bucket> buckets_ = std::vector<Bucket>(16);
  std::size_t size_ = 0;
};

}  // namespace memory_lab
