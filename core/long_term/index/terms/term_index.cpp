#include "core/long_term/index/terms/term_index.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

/// Returns where the row's posting is, or where it belongs.
auto position_of(Row row, std::vector<Posting>& postings, std::span<const MemoryId> ids) {
  const auto is_older = [&](const Posting& posting) { return ids[posting.row] < ids[row]; };
  // A new memory belongs at the end, so only edits and removals need the binary search.
  if (postings.empty() || is_older(postings.back())) return postings.end();
  return std::ranges::partition_point(postings, is_older);
}

}  // namespace

void TermIndex::add(Row row, std::string_view text, std::span<const MemoryId> ids) {
  Document& document = element_at(documents_, row) = {};

  // Count each word in a posting of its own.
  std::vector<std::pair<Term*, Posting*>> added;
  for (const std::string& search_word : search_words(text)) {
    Word& word = find_or_add(search_word);
    auto posting = position_of(row, word.postings, ids);
    if (posting == word.postings.end() || posting->row != row) {
      if (posting == word.postings.begin()) {
        ++document.new_words;
        if (!word.postings.empty()) --documents_[posting->row].new_words;
      }
      posting = word.postings.insert(posting, {.row = row});
      added.emplace_back(word.term, &*posting);
    }
    ++posting->word_count;
    ++document.length;
  }

  // Then give each term's total to the posting of its first form in the text.
  std::unordered_map<Term*, std::uint32_t> frequencies;
  for (const auto& [term, posting] : added) frequencies[term] += posting->word_count;
  for (const auto& [term, posting] : added) {
    const std::uint32_t frequency = std::exchange(frequencies[term], 0);
    if (frequency > 0) ++term->document_frequency;
    posting->term_frequency = std::min(frequency, max_bm25_count) & max_bm25_count;
    const auto count = static_cast<float>(posting->word_count);
    document.squared_norm += count * count;
    document.time.merge(term->time);
  }
  ++size_;
  total_length_ += document.length;
}

void TermIndex::remove(Row row, std::string_view text, std::span<const MemoryId> ids) {
  const std::vector<std::string> words = search_words(text);
  for (const std::string& distinct_word : std::set(words.begin(), words.end())) {
    auto& [spelling, postings, term] = words_.at(distinct_word);
    const auto posting = position_of(row, postings, ids);
    if (posting->term_frequency > 0) --term->document_frequency;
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

TermIndex::Word& TermIndex::find_or_add(const std::string& word) {
  auto& [key, entry] = *words_.try_emplace(word).first;
  if (entry.term == nullptr) {
    entry.text = key;
    const std::string term = term_of(word);
    entry.term = &terms_[term];
    entry.term->time = relative_time_of(term);
    entry.term->words.insert(entry.term->words.begin(), &entry);
  }
  return entry;
}

void TermIndex::erase(const std::string& word) {
  const Word& entry = words_.at(word);
  std::erase(entry.term->words, &entry);
  if (entry.term->words.empty()) terms_.erase(term_of(word));
  words_.erase(word);
}

}  // namespace memory_lab
