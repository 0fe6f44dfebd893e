#include "core/long_term/index/terms/term_index.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

/// A text of 1 MB has fewer words than this, which is the most that a posting can count.
constexpr std::uint32_t max_word_count = 1'048'575;

/// Returns where the row's posting is, or where it belongs.
auto position_of(Row row, std::vector<Posting>& postings, std::span<const MemoryId> ids) {
  return std::ranges::partition_point(
      postings, [&](const Posting& posting) { return ids[posting.row] < ids[row]; });
}

}  // namespace

void TermIndex::add(Row row, std::string_view text, std::span<const MemoryId> ids) {
  Document& document = element_at(documents_, row) = {};
  // A new memory's postings go at the end, so only edits and removals need a binary search.
  const bool is_newest = ids[row] > newest_;
  if (is_newest) newest_ = ids[row];
  for (Word* word : count_words(text, document.pronouns)) {
    const std::uint32_t count = std::exchange(word->count_in_text, 0);
    // The term's total goes to the posting of its first form in the text.
    const std::uint32_t frequency = std::exchange(word->term->count_in_text, 0);
    if (frequency > 0) ++word->term->document_frequency;
    document.length += count;
    document.squared_norm += static_cast<float>(count) * static_cast<float>(count);
    if (word->term->time.is_mentioned) document.time.merge(word->term->time);

    const Posting posting{.row = row,
                          .word_count = count & max_word_count,
                          .term_frequency = std::min(frequency, max_bm25_count) & max_bm25_count};
    if (is_newest && !word->postings.empty()) {
      word->postings.push_back(posting);
    } else {
      insert(posting, word->postings, ids);
    }
  }
  ++size_;
  total_length_ += document.length;
}

void TermIndex::insert(Posting posting, std::vector<Posting>& postings,
                       std::span<const MemoryId> ids) {
  const auto position = position_of(posting.row, postings, ids);
  if (position == postings.begin()) {
    ++documents_[posting.row].new_words;
    if (!postings.empty()) --documents_[position->row].new_words;
  }
  postings.insert(position, posting);
}

void TermIndex::remove(Row row, std::string_view text, std::span<const MemoryId> ids) {
  const std::vector<std::string> words = search_words(text);
  for (const std::string& distinct_word : std::set(words.begin(), words.end())) {
    Word& word = words_.at(distinct_word);
    std::vector<Posting>& postings = word.postings;
    const auto posting = position_of(row, postings, ids);
    if (posting->term_frequency > 0) --word.term->document_frequency;
    const bool was_oldest = posting == postings.begin();
    postings.erase(posting);
    if (postings.empty()) {
      erase(distinct_word);
    } else if (was_oldest) {
      ++documents_[postings.front().row].new_words;
    }
  }
  --size_;
  total_length_ -= documents_[row].length;
}

std::vector<const TermIndex::Word*> TermIndex::spellings_of(std::string_view word) const {
  const Term* term = find_term(term_of(word));
  if (term == nullptr) return {};
  const std::string plain = plain_spelling(word);
  std::vector<const Word*> spellings = term->words;
  std::erase_if(spellings, [&](const Word* form) { return plain_spelling(form->text) != plain; });
  return spellings;
}

const TermIndex::Term* TermIndex::find_term(const std::string& term) const {
  const auto found = terms_.find(term);
  return found == terms_.end() ? nullptr : &found->second;
}

std::vector<TermIndex::Word*> TermIndex::count_words(std::string_view text, Pronouns& pronouns) {
  constexpr std::size_t usual_most_words = 64;
  std::vector<Word*> distinct;
  distinct.reserve(usual_most_words);
  visit_words(text, [&](std::string_view spelling) {
    Word*& cached = cache_slot(spelling);
    if (cached == nullptr || cached->text != spelling) cached = &find_or_add(spelling);
    Word& word = *cached;
    pronouns.first_person += word.pronouns.first_person;
    pronouns.second_person += word.pronouns.second_person;
    if (word.term == nullptr) return;
    ++word.term->count_in_text;
    if (word.count_in_text++ == 0) distinct.push_back(&word);
  });
  return distinct;
}

TermIndex::Word*& TermIndex::cache_slot(std::string_view word) {
  std::size_t hash = 0;
  for (const char byte : word) hash = (31 * hash) + static_cast<unsigned char>(byte);
  return cached_words_[hash % cache_size];
}

TermIndex::Word& TermIndex::find_or_add(std::string_view word) {
  auto& [key, entry] = *words_.try_emplace(std::string(word)).first;
  if (!entry.text.empty()) return entry;
  entry.text = key;
  entry.pronouns = Pronouns::in(word);
  if (is_stop_word(word)) return entry;
  const std::string term = term_of(word);
  entry.term = &terms_[term];
  if (entry.term->words.empty()) entry.term->time = relative_time_of(term);
  entry.term->words.insert(entry.term->words.begin(), &entry);
  return entry;
}

void TermIndex::erase(const std::string& word) {
  const Word& entry = words_.at(word);
  std::erase(entry.term->words, &entry);
  if (entry.term->words.empty()) terms_.erase(term_of(word));
  cache_slot(word) = nullptr;
  words_.erase(word);
}

}  // namespace memory_lab
