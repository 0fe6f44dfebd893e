#include "core/long_term/index/terms/term_index.hpp"

#include <algorithm>

#include <utility>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

using PostingRange = std::ranges::subrange<std::vector<Posting>::iterator>;

auto place_of(Slot slot, PostingRange postings, std::span<const MemoryId> ids) {
  return std::ranges::partition_point(
      postings, [&](const Posting& held) { return ids[held.slot()] < ids[slot]; });
}

}  // namespace

void TermIndex::add(Slot slot, Slot session, std::string_view text, std::span<const MemoryId> ids) {
  Text& added = row_for(texts_, slot) = {.length = read(text)};
  const bool is_newest = newest_ < ids[slot];
  newest_ = std::max(newest_, ids[slot]);
  for (Entry* word : read_) {
    std::vector<Posting>& postings = word->postings;
    const std::uint32_t count = std::exchange(word->count, 0);
    const std::uint32_t term_count = std::exchange(word->term->term_count, 0);
    if (term_count > 0) ++word->term->holders;
    if (postings.empty()) ++added.new_words;

    postings.emplace_back(slot, session, added.length, term_count);
    for (std::uint32_t more = 1; more < count; ++more) {
      postings.emplace_back(slot, session, added.length, 0);
    }
    if (!is_newest) move_into_order(postings, count, ids);
    added.squared_length += static_cast<float>(count) * static_cast<float>(count);
    added.time_signs |= word->time_signs;
  }
  ++size_;
  total_length_ += added.length;
}

[[gnu::cold]] void TermIndex::move_into_order(std::vector<Posting>& postings, std::uint32_t count,
                                              std::span<const MemoryId> ids) {
  const auto added = postings.end() - static_cast<std::ptrdiff_t>(count);
  const Posting first = *added;
  const Posting other = postings.back();
  const auto place = place_of(first.slot(), {postings.begin(), added}, ids);
  if (place == added) return;
  if (place == postings.begin()) {
    --texts_[place->slot()].new_words;
    ++texts_[first.slot()].new_words;
  }
  std::fill(place, std::copy_backward(place, added, postings.end()), other);
  *place = first;
}

[[gnu::cold]] void TermIndex::remove(Slot slot, std::string_view text,
                                     std::span<const MemoryId> ids) {
  total_length_ -= read(text);
  --size_;
  for (Entry* word : read_) {
    std::vector<Posting>& postings = word->postings;
    const auto count = static_cast<std::ptrdiff_t>(std::exchange(word->count, 0));
    if (std::exchange(word->term->term_count, 0) > 0) --word->term->holders;
    const auto place = place_of(slot, postings, ids);
    const bool was_first = place == postings.begin();
    postings.erase(place, place + count);
    if (postings.empty()) {
      unlearn(*word);
    } else if (was_first) {
      ++texts_[postings.front().slot()].new_words;
    }
  }
}

std::span<const Posting> TermIndex::postings_of(std::string_view word) const {
  const Entry* entry = vocabulary_.find(word);
  return entry == nullptr ? std::span<const Posting>() : entry->postings;
}

const TermIndex::Entry* TermIndex::find_term(std::string_view term) const {
  const Entry* entry = vocabulary_.find(term);
  return entry == nullptr || entry->holders == 0 ? nullptr : entry;
}

std::uint32_t TermIndex::read(std::string_view text) {
  const std::span<const Spelling> spellings = reader_.read(text);
  vocabulary_.warm(spellings);
  read_.clear();
  for (const Spelling& spelling : spellings) {
    Entry& entry = vocabulary_.enter(spelling);
    if (!entry.is_word) learn(entry);
    if (entry.term != nullptr && entry.count++ == 0) read_.push_back(&entry);
  }
  std::uint32_t length = 0;
  for (const Entry* word : read_) {
    word->term->term_count += word->count;
    length += word->count;
  }
  return length;
}

[[gnu::noinline]] void TermIndex::learn(Entry& word) {
  word.is_word = true;
  if (is_stop_word(word.spelling)) return;
  Entry& term = vocabulary_.enter(Spelling::of(term_of(word.spelling)));
  word.term = &term;
  word.postings.reserve(4);  // Which spares most words all copying.
  word.time_signs = time_signs_of(term.spelling);
  word.next_form = std::exchange(term.first_form, &word);
}

[[gnu::cold]] void TermIndex::unlearn(Entry& word) {
  Entry& term = *std::exchange(word.term, nullptr);
  Entry** link = &term.first_form;
  while (*link != &word) link = &(*link)->next_form;
  *link = word.next_form;
  word.is_word = false;
  if (&term != &word && !term.is_word && term.first_form == nullptr) vocabulary_.erase(term);
  if (word.first_form == nullptr) vocabulary_.erase(word);
}

}  // namespace memory_lab
