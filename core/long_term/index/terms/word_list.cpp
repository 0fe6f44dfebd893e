#include "core/long_term/index/terms/word_list.hpp"

namespace memory_lab {

std::optional<WordList::Entry> WordList::find(std::string_view word) const {
  if (word.empty() || word.size() > longest_ || (first_letters_ & bit_for(word.front())) == 0)
    return {};
  return first_ending(word, word.size());
}

std::optional<WordList::Entry> WordList::find_ending_of(std::string_view word) const {
  return first_ending(word, 1);
}

std::optional<WordList::Entry> WordList::first_ending(std::string_view word,
                                                      std::size_t shortest) const {
  if (word.empty() || (last_letters_ & bit_for(word.back())) == 0) return {};
  const char* at = text_;
  for (std::size_t place = 0;; ++place, ++at) {
    const char* begin = at;
    while (*at != '\0' && *at != ':' && *at != ' ') ++at;
    const std::string_view entry(begin, at);
    begin = *at == ':' ? at + 1 : at;
    while (*at != '\0' && *at != ' ') ++at;
    if (entry.size() >= shortest && entry.back() == word.back() && word.ends_with(entry)) {
      return Entry{.word = entry, .replacement = {begin, at}, .place = place};
    }
    if (*at == '\0') return {};
  }
}

}  // namespace memory_lab
