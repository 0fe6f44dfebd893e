#include "core/recall/terms/term_index.hpp"

#include <algorithm>
#include <utility>

#include "core/recall/terms/term.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

auto place_of(Slot slot, TermIndex::Postings& postings, std::span<const MemoryId> ids) {
  return std::ranges::partition_point(postings, [&](Slot held) { return ids[held] < ids[slot]; });
}

}  // namespace

std::size_t TermIndex::Hash::operator()(std::string_view word) const {
  std::uint32_t hash = 2166136261U;  // FNV-1a, which is quick on short words.
  for (const char byte : word) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

void TermIndex::add(Slot slot, std::string_view text, std::span<const MemoryId> ids) {
  read(text);
  Text& added = row_for(texts_, slot) = {};
  for (auto* entry : read_) {
    Word& word = entry->second;
    Postings& postings = word.postings;
    const std::uint32_t count = std::exchange(word.count, 0);
    const bool is_newest = postings.empty() || ids[postings.back()] < ids[slot];
    const auto place = is_newest ? postings.end() : place_of(slot, postings, ids);
    if (place == postings.begin()) {
      ++added.new_words;
      if (!postings.empty()) --texts_[postings.front()].new_words;
    }
    postings.insert(place, count, slot);
    added.length += count;
    added.squared_length += static_cast<float>(count) * static_cast<float>(count);
    added.tells_time = added.tells_time || word.tells_time;
  }
  ++size_;
  total_length_ += added.length;
}

void TermIndex::remove(Slot slot, std::string_view text, std::span<const MemoryId> ids) {
  read(text);
  for (auto* entry : read_) {
    Postings& postings = entry->second.postings;
    const auto count = static_cast<std::ptrdiff_t>(std::exchange(entry->second.count, 0));
    const auto place = place_of(slot, postings, ids);
    const bool was_first = place == postings.begin();
    postings.erase(place, place + count);
    if (postings.empty()) {
      unlearn(*entry);
    } else if (was_first) {
      ++texts_[postings.front()].new_words;
    }
  }
  --size_;
  total_length_ -= texts_[slot].length;
}

std::span<const Slot> TermIndex::holders_of(const std::string& word) const {
  const auto found = words_.find(std::string_view(word));
  return found == words_.end() ? std::span<const Slot>() : found->second.postings;
}

std::span<const TermIndex::Postings* const> TermIndex::forms_of(const std::string& term) const {
  const auto found = forms_.find(term);
  return found == forms_.end() ? std::span<const Postings* const>() : found->second;
}

void TermIndex::read(std::string_view text) {
  read_.clear();
  for (WordWalker walker(text); walker.next();) {
    const std::string_view spelling = walker.word().folded;
    const auto found = words_.find(spelling);
    auto& entry = found == words_.end() ? learn(spelling) : *found;
    if (!entry.second.is_stop_word && entry.second.count++ == 0) read_.push_back(&entry);
  }
}

TermIndex::Words::value_type& TermIndex::learn(std::string_view spelling) {
  auto& entry = *words_.try_emplace(std::string(spelling)).first;
  Word& word = entry.second;
  word.is_stop_word = is_stop_word(spelling);
  if (!word.is_stop_word) {
    const std::string term = term_of(spelling);
    word.tells_time = tells_time(term);
    forms_[term].push_back(&word.postings);
  }
  return entry;
}

void TermIndex::unlearn(const Words::value_type& word) {
  const auto forms = forms_.find(term_of(word.first));
  std::erase(forms->second, &word.second.postings);
  if (forms->second.empty()) forms_.erase(forms);
  words_.erase(words_.find(std::string_view(word.first)));
}

}  // namespace memory_lab
