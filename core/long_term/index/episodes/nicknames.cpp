#include "core/long_term/index/episodes/nicknames.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace memory_lab {
namespace {

/// Only the oldest uses of a word are read, so that a common word costs little.
constexpr std::size_t max_uses = 32;

/// A greeting may start a burst of messages, so the answer can be this many turns later.
constexpr int max_turns_to_answer = 4;

Row speaker_who_answers(Row row, const EpisodeIndex& episodes) {
  const Row greeter = episodes.turn(row).speaker;
  for (int turns = 0; turns < max_turns_to_answer; ++turns) {
    row = episodes.next(row);
    if (row != no_row && episodes.turn(row).speaker != greeter) return episodes.turn(row).speaker;
  }
  return no_row;
}

}  // namespace

Row speaker_greeted_as(const TermIndex::Word& word, const EpisodeIndex& episodes) {
  const std::uint32_t hash = word_hash(word.text);
  Row greeted = no_row;
  int greetings = 0;
  for (std::size_t use = 0; use < std::min(word.postings.size(), max_uses); ++use) {
    const Row row = word.postings[use].row;
    if (episodes.turn(row).phrasing.greeted != hash) continue;
    const Row speaker = speaker_who_answers(row, episodes);
    if (speaker == no_row) continue;
    if (++greetings > 1 && speaker != greeted) return no_row;
    greeted = speaker;
  }
  return greetings > 1 ? greeted : no_row;
}

}  // namespace memory_lab
