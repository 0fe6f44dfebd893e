#include "core/long_term/index/episodes/episode_index.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

std::string session_key(const Memory& memory) {
  constexpr char divider = '\xFF';  // This byte never occurs in UTF-8.
  const Scope& scope = memory.scope;
  std::string key = scope.session_id;
  if (!scope.user_id.empty() || !scope.agent_id.empty()) {
    key += divider + scope.user_id + divider + scope.agent_id;
  }
  if (scope.session_id.empty()) (key += divider) += std::to_string(day_of(memory.time));
  return key;
}

}  // namespace

void EpisodeIndex::add(Row row, const Memory& memory, std::span<const MemoryId> ids) {
  Turn& turn = element_at(turns_, row);
  if (memory.kind != MemoryKind::episode) return;
  turn = {.session = session_rows_.insert(session_key(memory)),
          .speaker = add_speaker(memory.speaker),
          .day = day_of(memory.time),
          .phrasing = Phrasing::of(memory.text)};
  ++size_;
  last_turns_.resize(std::max<std::size_t>(last_turns_.size(), turn.session + 1), no_row);
  Row& last_turn = last_turns_[turn.session];

  // The turns of a session form a linked list, in the order of their ids.
  turn.previous = last_turn;
  while (turn.previous != no_row && ids[turn.previous] > memory.id) {
    turn.next = turn.previous;
    turn.previous = turns_[turn.previous].previous;
  }
  if (turn.previous != no_row) turns_[turn.previous].next = row;
  (turn.next == no_row ? last_turn : turns_[turn.next].previous) = row;
  renumber_from(row);
}

void EpisodeIndex::remove(Row row, const Memory& memory) {
  Turn& turn = turns_[row];
  if (!turn.is_episode()) return;
  Row& last_turn = last_turns_[turn.session];
  if (turn.previous != no_row) turns_[turn.previous].next = turn.next;
  (turn.next == no_row ? last_turn : turns_[turn.next].previous) = turn.previous;
  renumber_from(turn.next);
  if (last_turn == no_row) session_rows_.erase(session_key(memory));
  remove_speaker(memory.speaker);
  turn = {};
  --size_;
}

std::span<const Row> EpisodeIndex::speakers_called(const std::string& word) const {
  const auto found = speakers_by_word_.find(word);
  return found == speakers_by_word_.end() ? std::span<const Row>() : found->second;
}

std::string EpisodeIndex::in_first_person(std::string_view text) const {
  std::string result;
  std::size_t copied = 0;
  std::string_view pronoun;
  for (Tokenizer tokenizer(text); tokenizer.next();) {
    const Word word = tokenizer.word();
    if (speakers_called(std::string(word.folded)).empty()) continue;
    const std::string_view between = text.substr(copied, std::max(word.begin, copied) - copied);
    const bool continues_name = !pronoun.empty() && (between.empty() || between == " ");
    if (!continues_name) result.append(pronoun).append(between);
    const std::string_view name = text.substr(0, word.end);
    pronoun = name.ends_with("'s") || name.ends_with("’s") ? "my" : "I";
    copied = word.end;
  }
  return result.append(pronoun).append(text.substr(copied));
}

void EpisodeIndex::renumber_from(Row row) {
  for (; row != no_row; row = turns_[row].next) {
    Turn& turn = turns_[row];
    const int position = turn.previous == no_row ? 0 : turns_[turn.previous].position + 1;
    const auto capped = static_cast<std::uint8_t>(std::min<int>(position, max_position));
    // Once a turn was and still is at the cap, so are all the turns after it.
    if (std::exchange(turn.position, capped) == max_position && capped == max_position) return;
  }
}

Row EpisodeIndex::add_speaker(const std::string& name) {
  if (name.empty()) return no_row;
  const Row speaker = speaker_rows_.insert(name);
  if (element_at(turns_by_speaker_, speaker)++ == 0) {
    for (const std::string& word : content_words(name)) speakers_by_word_[word].push_back(speaker);
  }
  return speaker;
}

void EpisodeIndex::remove_speaker(const std::string& name) {
  if (name.empty()) return;
  const Row speaker = speaker_rows_.find(name);
  if (--turns_by_speaker_[speaker] > 0) return;
  speaker_rows_.erase(name);
  for (const std::string& word : content_words(name)) {
    std::vector<Row>& speakers = speakers_by_word_[word];
    std::erase(speakers, speaker);
    if (speakers.empty()) speakers_by_word_.erase(word);
  }
}

}  // namespace memory_lab
