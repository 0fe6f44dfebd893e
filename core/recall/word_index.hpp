#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/store/memory.hpp"

namespace memory_lab {

/// Knows which memories hold each word, so that a search visits only those that share one.
class WordIndex {
 public:
  void add(MemoryId id, std::string_view text);
  /// Takes the text that `add` was given.
  void remove(MemoryId id, std::string_view text);

  /// The cosine between the word counts of the query and of each memory that shares a word with it.
  [[nodiscard]] std::map<MemoryId, double> cosines(std::string_view query) const;

 private:
  struct Posting {
    MemoryId id;
    std::uint32_t count = 0;
    /// Of the memory's whole vector of word counts.
    double squared_length = 0;
  };

  std::unordered_map<std::string, std::vector<Posting>> postings_;
};

}  // namespace memory_lab
