#include "core/long_term/index/episodes/names.hpp"

#include <cstddef>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

/// Whether the noun stands for a kind of thing that has a name.
bool is_named_thing(std::string_view noun) {
  return is_one_of(noun,
                   {"name",      "named", "called", "title", "city",    "cities",    "country",
                    "countries", "state", "town",   "place", "book",    "movie",     "film",
                    "game",      "song",  "band",   "team",  "company", "companies", "brand"});
}

constexpr bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

/// Whether the text ends with a space, a word in lower case, a space, and perhaps a quotation mark.
bool can_precede_a_name(std::string_view text) {
  if (text.ends_with('"')) text.remove_suffix(1);
  if (!text.ends_with(' ')) return false;
  text.remove_suffix(1);
  const std::size_t size = text.size();
  while (!text.empty() && is_lower(text.back())) text.remove_suffix(1);
  return text.size() < size && text.ends_with(' ');
}

}  // namespace

bool mentions_a_name(std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const bool is_capitalised = text[at] >= 'A' && text[at] <= 'Z' && is_lower(text[at + 1]);
    if (is_capitalised && can_precede_a_name(text.substr(0, at))) return true;
  }
  return false;
}

bool asks_for_a_name(std::string_view query) {
  bool is_first = true;
  for (Tokenizer tokenizer(query); tokenizer.next(); is_first = false) {
    const std::string_view word = tokenizer.word().folded;
    if (is_first && is_one_of(word, {"who", "where", "which"})) return true;
    if (is_named_thing(word)) return true;
    if (word.ends_with('s') && is_named_thing(word.substr(0, word.size() - 1))) return true;
  }
  return false;
}

}  // namespace memory_lab
