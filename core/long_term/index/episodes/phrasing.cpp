#include "core/long_term/index/episodes/phrasing.hpp"

#include <cstddef>
#include <string>

#include "core/base/text/ascii.hpp"
#include "core/base/text/words.hpp"
#include "core/long_term/index/episodes/names.hpp"

namespace memory_lab {
namespace {

constexpr bool is_letter(char byte) { return is_ascii_lower(ascii_lower(byte)); }

/// Removes the next run of letters from the text, with all that is before it, and returns the run.
std::string_view take_word(std::string_view& text) {
  std::size_t begin = 0;
  while (begin < text.size() && !is_letter(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && is_letter(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

/// Takes what follows "Hi". A name has a capital and ends its phrase, unlike "Hi Good morning".
std::uint32_t greeted_in(std::string_view rest) {
  const std::string_view name = take_word(rest);
  const bool ends_phrase = rest.empty() || rest.find_first_of(",.!?") == 0;
  return !name.empty() && name[0] <= 'Z' && ends_phrase ? word_hash(name) : 0;
}

}  // namespace

Phrasing Phrasing::of(std::string_view text) {
  std::string_view rest = text;
  std::string first;
  append_ascii_lower(first, take_word(rest));
  const bool opens_question = is_one_of(
      first, {"what", "whats", "how", "hows", "why", "where", "who", "which", "do", "did"});
  return {.greeted = is_one_of(first, {"hi", "hey", "hello"}) ? greeted_in(rest) : 0,
          .asks = opens_question || text.find('?') != std::string_view::npos,
          .mentions_a_name = memory_lab::mentions_a_name(text)};
}

}  // namespace memory_lab
