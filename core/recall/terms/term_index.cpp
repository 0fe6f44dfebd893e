#include "core/recall/terms/term_index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/recall/terms/term.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

auto place_of(Slot slot, std::vector<Slot>& postings, std::span<const MemoryId> ids) {
  return std::ranges::partition_point(postings, [&](Slot held) { return ids[held] < ids[slot]; });
}

constexpr bool is_letter_or_digit(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9');
}

/// A digit has the bit already.
constexpr char lower_case(char letter_or_digit) {
  return static_cast<char>(letter_or_digit | 0x20);
}

constexpr bool is_stop_mark(char byte) {
  return byte == '.' || byte == ',' || byte == '!' || byte == '?';
}

}  // namespace

void TermIndex::add(Slot slot, std::string_view text, std::span<const MemoryId> ids) {
  read(text);
  Text& added = row_for(texts_, slot) = {};
  for (Entry* word : read_) {
    std::vector<Slot>& postings = word->postings;
    const std::uint32_t count = std::exchange(word->count, 0);
    const bool is_newest = postings.empty() || ids[postings.back()] < ids[slot];
    const auto place = is_newest ? postings.end() : place_of(slot, postings, ids);
    if (place == postings.begin()) {
      ++added.new_words;
      if (!postings.empty()) --texts_[postings.front()].new_words;
    }
    if (is_newest && count == 1) {
      postings.push_back(slot);
    } else {
      postings.insert(place, count, slot);
    }
    added.length += count;
    added.squared_length += static_cast<float>(count) * static_cast<float>(count);
    added.tells_time = added.tells_time || word->tells_time;
  }
  ++size_;
  total_length_ += added.length;
}

[[gnu::cold]] void TermIndex::remove(Slot slot, std::string_view text,
                                     std::span<const MemoryId> ids) {
  read(text);
  for (Entry* word : read_) {
    std::vector<Slot>& postings = word->postings;
    const auto count = static_cast<std::ptrdiff_t>(std::exchange(word->count, 0));
    const auto place = place_of(slot, postings, ids);
    const bool was_first = place == postings.begin();
    postings.erase(place, place + count);
    if (postings.empty()) {
      unlearn(*word);
    } else if (was_first) {
      ++texts_[postings.front()].new_words;
    }
  }
  --size_;
  total_length_ -= texts_[slot].length;
}

std::span<const Slot> TermIndex::holders_of(std::string_view word) const {
  const Entry* entry = vocabulary_.find(word);
  return entry == nullptr ? std::span<const Slot>() : entry->postings;
}

const TermIndex::Entry* TermIndex::first_form_of(std::string_view term) const {
  const Entry* entry = vocabulary_.find(term);
  return entry == nullptr ? nullptr : entry->first_form;
}

/// No word spans a space, and most of what lies between two is a plain ASCII word, which is folded
/// here. Anything else goes to the general walker, which is several times slower.
void TermIndex::read(std::string_view text) {
  read_.clear();
  std::array<char, 32> plain{};
  for (std::size_t begin = 0, at = 0; begin < text.size(); begin = ++at) {
    for (; at < text.size() && at - begin < plain.size() && is_letter_or_digit(text[at]); ++at) {
      plain[at - begin] = lower_case(text[at]);
    }
    const std::size_t size = at - begin;
    while (at < text.size() && is_stop_mark(text[at])) ++at;
    if (at == text.size() || text[at] == ' ') {
      if (size > 0) count({plain.data(), size});
      continue;
    }
    while (at < text.size() && text[at] != ' ') ++at;
    for (WordWalker walker(text.substr(begin, at - begin)); walker.next();)
      count(walker.word().folded);
  }
}

void TermIndex::count(std::string_view word) {
  Entry& entry = vocabulary_.enter(word);
  if (!entry.is_word) learn(entry);
  if (!entry.is_stop_word && entry.count++ == 0) read_.push_back(&entry);
}

[[gnu::noinline]] void TermIndex::learn(Entry& word) {
  word.is_word = true;
  word.is_stop_word = is_stop_word(word.spelling);
  if (word.is_stop_word) return;
  Entry& term = vocabulary_.enter(term_of(word.spelling));
  word.tells_time = tells_time(term.spelling);
  word.next_form = std::exchange(term.first_form, &word);
}

[[gnu::cold]] void TermIndex::unlearn(Entry& word) {
  Entry& term = vocabulary_.enter(term_of(word.spelling));
  Entry** link = &term.first_form;
  while (*link != &word) link = &(*link)->next_form;
  *link = word.next_form;
  word.is_word = false;
  if (&term != &word && !term.is_word && term.first_form == nullptr) vocabulary_.erase(term);
  if (word.first_form == nullptr) vocabulary_.erase(word);
}

}  // namespace memory_lab
