#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/recall/slots.hpp"
#include "core/store/memory.hpp"

namespace memory_lab {

/// An inverted index: which memories hold each word, and which words share a term. A word is
/// stemmed once, when it is first seen, and leaves with the last memory that holds it.
class TermIndex {
 public:
  /// The memories that hold a word, oldest first, each as often as it holds it.
  using Postings = std::vector<Slot>;

  /// What is known of one memory's text, stop words aside.
  struct Text {
    /// Of its vector of word counts.
    float squared_length = 0;
    std::uint32_t length = 0;
    /// How many of its words no older memory holds.
    std::uint32_t new_words = 0;
    bool tells_time = false;
  };

  /// `ids` gives the id in each slot, this one included.
  void add(Slot slot, std::string_view text, std::span<const MemoryId> ids);
  /// Takes the text that `add` was given.
  void remove(Slot slot, std::string_view text, std::span<const MemoryId> ids);

  [[nodiscard]] std::span<const Slot> holders_of(const std::string& word) const;
  /// The postings of each word with this term.
  [[nodiscard]] std::span<const Postings* const> forms_of(const std::string& term) const;

  [[nodiscard]] const Text& text(Slot slot) const { return texts_[slot]; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t total_length() const { return total_length_; }

 private:
  struct Word {
    Postings postings;
    /// How often the text being read holds it.
    std::uint32_t count = 0;
    bool is_stop_word = false;
    bool tells_time = false;
  };

  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view word) const;
  };

  using Words = std::unordered_map<std::string, Word, Hash, std::equal_to<>>;

  /// Fills `read_` with the text's distinct content words, and counts each.
  void read(std::string_view text);
  Words::value_type& learn(std::string_view spelling);
  void unlearn(const Words::value_type& word);

  Words words_;
  std::unordered_map<std::string, std::vector<const Postings*>> forms_;
  std::vector<Text> texts_;
  std::vector<Words::value_type*> read_;
  std::size_t size_ = 0;
  std::size_t total_length_ = 0;
};

}  // namespace memory_lab
