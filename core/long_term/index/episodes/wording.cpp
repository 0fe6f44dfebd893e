#include "core/long_term/index/episodes/wording.hpp"

#include <cstddef>

#include "core/long_term/index/episodes/names.hpp"

namespace memory_lab {
namespace {

enum class Role : std::uint8_t { first_person, second_person, question, greeting, other };

// Every word of every episode comes here, so it is compared by its hash and never copied.
Role role_of(std::string_view word) {
  switch (word_hash(word)) {
    case word_hash("i"):
    case word_hash("im"):
    case word_hash("ive"):
    case word_hash("me"):
    case word_hash("my"):
    case word_hash("we"):
    case word_hash("our"):
      return Role::first_person;
    case word_hash("you"):
    case word_hash("your"):
    case word_hash("youre"):
    case word_hash("u"):
    case word_hash("ur"):
      return Role::second_person;
    case word_hash("what"):
    case word_hash("whats"):
    case word_hash("how"):
    case word_hash("hows"):
    case word_hash("why"):
    case word_hash("where"):
    case word_hash("who"):
    case word_hash("which"):
    case word_hash("do"):
    case word_hash("did"):
      return Role::question;
    case word_hash("hi"):
    case word_hash("hey"):
    case word_hash("hello"):
      return Role::greeting;
    default:
      return Role::other;
  }
}

constexpr bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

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

Wording Wording::of(std::string_view text) {
  Wording wording{.asks = text.find('?') != std::string_view::npos,
                  .mentions_a_name = memory_lab::mentions_a_name(text)};
  for (bool is_first = true; !text.empty(); is_first = false) {
    const Role role = role_of(take_word(text));
    if (role == Role::first_person && wording.first_person < UINT8_MAX) ++wording.first_person;
    if (role == Role::second_person && wording.second_person < UINT8_MAX) ++wording.second_person;
    if (is_first && role == Role::question) wording.asks = true;
    if (is_first && role == Role::greeting) wording.greeted = greeted_in(text);
  }
  return wording;
}

}  // namespace memory_lab
