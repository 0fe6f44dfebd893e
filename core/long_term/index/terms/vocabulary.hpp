#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/index/terms/posting.hpp"
#include "core/long_term/index/terms/spellings.hpp"
#include "core/long_term/index/terms/time_signs.hpp"

namespace memory_lab {

/// A hash table of spellings. Indexing looks up every word it reads, and open addressing with the
/// hash beside the pointer spares most of the cache misses of a standard map.
class Vocabulary {
 public:
  /// A spelling may serve as a word, as the term of some words, or as both.
  struct Entry {
    /// As a term: how many memories hold it.
    std::uint32_t holders = 0;
    std::string spelling;
    /// Oldest memory first.
    std::vector<Posting> postings;
    /// As a word: its term, and the next word that has the same. A stop word has no term.
    Entry* term = nullptr;
    Entry* next_form = nullptr;
    /// As a term: its first word.
    Entry* first_form = nullptr;

    /// How often the text being read holds the word, and the term.
    std::uint32_t count = 0;
    std::uint32_t term_count = 0;
    bool is_word = false;

    TimeSigns time_signs = 0;
  };

  [[nodiscard]] const Entry* find(std::string_view spelling) const;
  /// The entry, which is made if there is none. It stays where it is until it is erased.
  Entry& enter(Spelling spelling);
  void erase(const Entry& entry);
  /// Brings these spellings' entries into the processor's cache. Together, they wait for memory
  /// once; one by one, `enter` would wait twice for each.
  void warm(std::span<const Spelling> spellings) const;

 private:
  struct Bucket {
    std::uint32_t hash = 0;
    std::unique_ptr<Entry> entry;
  };

  /// The bucket that holds the spelling, or else the empty one that would.
  [[nodiscard]] std::size_t place_of(Spelling spelling) const;
  Entry& fill(Bucket& bucket, Spelling spelling);
  void put_back(Bucket bucket);

  /// A power of two, at most half full.
  std::vector<Bucket> buckets_ = std::vector<Bucket>(16);
  std::size_t size_ = 0;
};

}  // namespace memory_lab
