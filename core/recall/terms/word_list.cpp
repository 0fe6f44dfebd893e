#include "core/recall/terms/word_list.hpp"

namespace memory_lab {
namespace {

std::optional<WordList::Entry> first_entry(std::string_view text, auto accepts) {
  std::size_t begin = 0;
  for (std::size_t place = 0; begin < text.size(); ++place) {
    std::size_t colon = begin;
    while (colon < text.size() && text[colon] != ':' && text[colon] != ' ') ++colon;
    std::size_t end = colon;
    while (end < text.size() && text[end] != ' ') ++end;
    if (const std::string_view word = text.substr(begin, colon - begin); accepts(word)) {
      return {{word, colon < end ? text.substr(colon + 1, end - colon - 1) : "", place}};
    }
    begin = end + 1;
  }
  return std::nullopt;
}

}  // namespace

std::optional<WordList::Entry> WordList::find(std::string_view word) const {
  return first_entry(text, [word](std::string_view entry) { return entry == word; });
}

std::optional<WordList::Entry> WordList::find_ending_of(std::string_view word) const {
  return first_entry(text, [word](std::string_view entry) {
    return word.ends_with(entry.back()) && word.ends_with(entry);
  });
}

}  // namespace memory_lab
