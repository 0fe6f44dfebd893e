#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/long_term/index/slots.hpp"
#include "core/long_term/index/terms/vocabulary.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// An inverted index: which memories hold each word, and which words share a term. A word is
/// stemmed once, when it is first seen, and leaves with the last memory that holds it.
class TermIndex {
 public:
  using Entry = Vocabulary::Entry;

  /// What is known of one memory's text, stop words aside.
  struct Text {
    /// Of its vector of word counts.
    float squared_length = 0;
    std::uint32_t length = 0;
    /// How many of its words no older memory holds.
    std::uint32_t new_words = 0;
    TimeSigns time_signs = 0;
  };

  /// `ids` gives the id in each slot, this one included.
  void add(Slot slot, Slot session, std::string_view text, std::span<const MemoryId> ids);
  /// Takes the text that `add` was given.
  void remove(Slot slot, std::string_view text, std::span<const MemoryId> ids);

  [[nodiscard]] std::span<const Posting> postings_of(std::string_view word) const;
  /// Null unless some memory holds the term.
  [[nodiscard]] const Entry* find_term(std::string_view term) const;

  [[nodiscard]] const Text& text(Slot slot) const { return texts_[slot]; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t total_length() const { return total_length_; }

 private:
  /// Fills `read_` with the text's distinct content words, counts each, and returns their sum.
  std::uint32_t read(std::string_view text);

  /// Moves the last `count` postings, which are of one memory, to the place that its id gives them.
  void move_into_order(std::vector<Posting>& postings, std::uint32_t count,
                       std::span<const MemoryId> ids);
  void learn(Entry& word);
  void unlearn(Entry& word);

  Vocabulary vocabulary_;
  SpellingReader reader_;
  std::vector<Text> texts_;
  std::vector<Entry*> read_;
  /// The highest id ever added.
  MemoryId newest_;
  std::size_t size_ = 0;
  std::size_t total_length_ = 0;
};

}  // namespace memory_lab
