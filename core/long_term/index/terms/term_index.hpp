#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/long_term/index/rows.hpp"
#include "core/long_term/index/terms/pronouns.hpp"
#include "core/long_term/index/terms/relative_time.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// BM25 counts a memory's length, and a term within it, up to this number.
inline constexpr std::uint32_t max_bm25_count = 4095;

/// Records that a memory contains a word. A large store has millions of postings, so the two counts
/// share four bytes.
struct Posting {
  Row row = 0;
  /// How often the memory contains this very word.
  std::uint32_t word_count : 20 = 0;
  /// How often the memory contains the word's term, in any form. If it has several forms, one
  /// posting carries the count and the others have 0, so that the term is scored once.
  std::uint32_t term_frequency : 12 = 0;
};

/// An inverted index, which lists the memories that contain each word. Stop words are left out.
///
/// The method `words` matches whole words, and `keyword` matches terms, which are their stems. Both
/// use the same postings: a term only lists its words. A word is stemmed once, when it is first
/// seen, and is erased with the last memory that contains it.
class TermIndex {
 public:
  struct Word;

  struct Term {
    /// The forms of the term that occur, such as "ran" and "running". The newest comes first.
    std::vector<const Word*> words;
    /// How many memories contain the term.
    std::uint32_t document_frequency = 0;
    RelativeTime time;
    /// How often the text that is being added contains the term. It is 0 at other times.
    std::uint32_t count_in_text = 0;
  };

  struct Word {
    std::string_view text;
    /// Sorted by memory id, so the oldest memory comes first.
    std::vector<Posting> postings;
    /// It is null for a stop word, which has an entry so that any word takes just one lookup.
    Term* term = nullptr;
    /// As in `Term`.
    std::uint32_t count_in_text = 0;
    Pronouns pronouns;
  };

  /// The statistics of one memory's text.
  struct Document {
    /// The number of words.
    std::uint32_t length = 0;
    /// The sum of the squares of its word counts.
    float squared_norm = 0;
    /// How many of its words occur in no older memory.
    std::uint32_t new_words = 0;
    RelativeTime time;
    Pronouns pronouns;
  };

  /// `ids` gives the id of the memory in each row, including this one.
  void add(Row row, std::string_view text, std::span<const MemoryId> ids);
  /// `text` must be the text that was added.
  void remove(Row row, std::string_view text, std::span<const MemoryId> ids);

  /// Returns the word itself, if it occurs, and its other spellings, as "café" is of "cafe".
  [[nodiscard]] std::vector<const Word*> spellings_of(std::string_view word) const;
  /// Returns null if no memory contains the term.
  [[nodiscard]] const Term* find_term(const std::string& term) const;

  [[nodiscard]] const Document& document(Row row) const { return documents_[row]; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t total_length() const { return total_length_; }

 private:
  static constexpr std::size_t cache_size = 8192;

  /// Returns the text's distinct words, with `count_in_text` set in them and in their terms. Its
  /// pronouns are counted in the same pass.
  std::vector<Word*> count_words(std::string_view text, Pronouns& pronouns);
  /// Puts the posting in its place, and credits the word to the oldest memory that has it.
  void insert(Posting posting, std::vector<Posting>& postings, std::span<const MemoryId> ids);
  Word& find_or_add(std::string_view word);
  /// Returns the one place in `cached_words_` that may hold the word.
  Word*& cache_slot(std::string_view word);
  void erase(const std::string& word);

  // Words and terms point to each other, which is safe because a map never moves its elements.
  std::unordered_map<std::string, Word> words_;
  std::unordered_map<std::string, Term> terms_;
  /// A direct-mapped cache in front of `words_`. Every word of every text is looked up, and a few
  /// thousand common words make up most of any text.
  std::vector<Word*> cached_words_ = std::vector<Word*>(cache_size);
  std::vector<Document> documents_;
  /// The highest id that was ever added.
  MemoryId newest_;
  std::size_t size_ = 0;
  std::size_t total_length_ = 0;
};

}  // namespace memory_lab
