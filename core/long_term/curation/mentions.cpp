#include "core/long_term/curation/mentions.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>

#include "core/base/text/pieces.hpp"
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

bool mentions_any(std::string_view text, std::span<const Memory> memories) {
  const std::string words = searchable(text);
  std::set<std::string> vocabulary;
  for (const std::string_view word : split(words, ' ')) vocabulary.insert(std::string(word));
  const auto occurs = [&](std::string_view word) { return vocabulary.contains(std::string(word)); };
  const auto is_held = [&](std::string_view part) {
    const std::string wanted = searchable(part);
    // Most parts have a word that the text lacks, which spares a search through all of it.
    return wanted != " " && std::ranges::all_of(split(wanted, ' '), occurs) && holds(words, wanted);
  };
  const auto is_given_away = [&](const Proposition& said) {
    if (said.assertion) return is_held(said.assertion->value);
    return is_held(said.words) || std::ranges::any_of(said.value, is_held);
  };
  return std::ranges::any_of(memories, [&](const Memory& memory) {
    return is_held(memory.text) || is_held(memory.details().value) ||
           std::ranges::any_of(propositions_of(memory), is_given_away);
  });
}

}  // namespace memory_lab
