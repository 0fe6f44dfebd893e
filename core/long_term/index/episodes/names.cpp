#include "core/long_term/index/episodes/names.hpp"

#include <cstddef>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/word_list.hpp"

namespace memory_lab {
namespace {

constexpr WordList openings{"who where which"};
/// Any of them may take an "s".
constexpr WordList named_things{
    "name named called title city cities country countries state town place book movie film game "
    "song band team company companies brand"};

constexpr bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

/// Whether the text ends with a space, a word in lower case, a space, and perhaps a quotation mark.
bool leads_to_a_name(std::string_view text) {
  if (text.ends_with('"')) text.remove_suffix(1);
  if (!text.ends_with(' ')) return false;
  text.remove_suffix(1);
  const std::size_t size = text.size();
  while (!text.empty() && is_lower(text.back())) text.remove_suffix(1);
  return text.size() < size && text.ends_with(' ');
}

}  // namespace

bool holds_a_name(std::string_view text) {
  const char* const begin = text.data();
  for (const char* at = begin + text.size(); at - begin > 2;) {
    --at;
    const bool follows_capital = static_cast<unsigned char>(at[-1] - 'A') < 26;
    if (follows_capital && is_lower(*at) && leads_to_a_name({begin, at - 1})) return true;
  }
  return false;
}

bool asks_for_a_name(std::string_view query) {
  bool is_first = true;
  for (WordWalker walker(query); walker.next(); is_first = false) {
    const std::string_view word = walker.word().folded;
    if (is_first && openings.find(word)) return true;
    if (named_things.find(word)) return true;
    if (word.ends_with('s') && named_things.find(word.substr(0, word.size() - 1))) return true;
  }
  return false;
}

}  // namespace memory_lab
