#include "core/long_term/curation/mentions.hpp"

#include <cstddef>
#include <iterator>

#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"
#include "core/long_term/curation/propositions.hpp"

namespace memory_lab {
namespace {

/// JSON spells a line break or a tab with a letter, which must not join the word after it.
bool starts_with_escaped_space(std::string_view text) {
  return text.starts_with("\\n") || text.starts_with("\\r") || text.starts_with("\\t");
}

/// The folded words with one space on each side. In a script that is written without spaces, each
/// character counts as a word.
std::string searchable(std::string_view text) {
  using enum CharacterKind;
  std::string words = " ";
  const auto end_word = [&] {
    if (!words.ends_with(' ')) words += ' ';
  };
  while (!text.empty()) {
    const Character character =
        starts_with_escaped_space(text) ? Character{.code = ' ', .size = 2} : decode_utf8(text, 0);
    text.remove_prefix(character.size);
    const CharacterKind kind = kind_of(character.code);
    if (kind == letter || kind == mark) {
      append_folded(words, character.code);
      continue;
    }
    end_word();
    if (kind == ideograph || kind == unspaced) append_folded(words, character.code);
    end_word();
  }
  end_word();
  return words;
}

}  // namespace

void Giveaways::add(const Memory& memory) {
  add_phrase(memory.text);
  add_phrase(memory.details().value);
  for (const Proposition& said : propositions_of(memory)) {
    add_phrase(said.assertion ? said.assertion->value : said.words);
    if (said.assertion) continue;
    for (const std::string& number : said.value) add_phrase(number);
  }
}

bool Giveaways::are_in(std::string_view text) const {
  const std::string words = searchable(text);
  for (std::size_t at = 0; at != std::string::npos; at = words.find(' ', at + 1)) {
    if (has_start_of(std::string_view(words).substr(at))) return true;
  }
  return false;
}

void Giveaways::add_phrase(std::string_view text) {
  const std::string phrase = searchable(text);
  if (phrase == " " || has_start_of(phrase)) return;
  auto longer = std::next(phrases_.insert(phrase).first);
  while (longer != phrases_.end() && longer->starts_with(phrase)) longer = phrases_.erase(longer);
}

bool Giveaways::has_start_of(std::string_view words) const {
  const auto after = phrases_.upper_bound(words);
  return after != phrases_.begin() && words.starts_with(*std::prev(after));
}

bool mentions_any(std::string_view text, std::span<const Memory> memories) {
  Giveaways giveaways;
  for (const Memory& memory : memories) giveaways.add(memory);
  return giveaways.are_in(text);
}

}  // namespace memory_lab
