#include "core/long_term/index/episodes/episode_index.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text/words.hpp"
#include "core/long_term/index/episodes/names.hpp"

namespace memory_lab {
namespace {

std::string session_key(const Memory& memory) {
  constexpr char divider = '\xFF';  // No UTF-8 text holds it.
  const Scope& scope = memory.scope;
  std::string key = scope.session_id;
  if (!scope.user_id.empty() || !scope.agent_id.empty()) {
    key += divider + scope.user_id + divider + scope.agent_id;
  }
  if (scope.session_id.empty()) key += divider + std::to_string(day_of(memory.time));
  return key;
}

}  // namespace

Slot EpisodeIndex::add(Slot slot, const Memory& memory, std::span<const MemoryId> ids) {
  Place& place = row_for(places_, slot);
  if (memory.kind != MemoryKind::episode) return no_slot;
  const std::string_view text = memory.text;
  place = {.session = session_slots_.take(session_key(memory)),
           .speaker = add_speaker(memory.speaker),
           .day = day_of(memory.time),
           .asks = text.find('?') != std::string_view::npos,
           .ends_asking = text.substr(0, text.find_last_not_of(" \r\n") + 1).ends_with('?'),
           .holds_a_name = holds_a_name(text)};

  Session& session = row_for(sessions_, place.session);

  place.previous = session.last;
  while (place.previous != no_slot && ids[place.previous] > memory.id) {
    place.next = place.previous;
    place.previous = places_[place.previous].previous;
  }
  if (place.previous != no_slot) places_[place.previous].next = slot;
  (place.next == no_slot ? session.last : places_[place.next].previous) = slot;
  count_depths_from(slot);
  return place.session;
}

void EpisodeIndex::remove(Slot slot, const Memory& memory, std::uint32_t length) {
  Place& place = places_[slot];
  if (!place.is_episode()) return;
  Session& session = sessions_[place.session];
  session.length -= length;
  total_length_ -= length;
  if (place.previous != no_slot) places_[place.previous].next = place.next;
  (place.next == no_slot ? session.last : places_[place.next].previous) = place.previous;
  count_depths_from(place.next);
  if (session.last == no_slot) session_slots_.release(session_key(memory));
  remove_speaker(memory.speaker);
  place = {};
}

std::span<const Slot> EpisodeIndex::speakers_called(const std::string& word) const {
  const auto found = speakers_by_word_.find(word);
  return found == speakers_by_word_.end() ? std::span<const Slot>() : found->second;
}

std::string EpisodeIndex::in_first_person(std::string_view text) const {
  std::string told;
  std::size_t copied = 0;
  std::string_view pronoun;
  for (WordWalker walker(text); walker.next();) {
    const Word word = walker.word();
    if (speakers_called(std::string(word.folded)).empty()) continue;
    const std::string_view between = text.substr(copied, std::max(word.begin, copied) - copied);
    const bool continues_name = !pronoun.empty() && (between.empty() || between == " ");
    if (!continues_name) told.append(pronoun).append(between);
    const std::string_view name = text.substr(0, word.end);
    pronoun = name.ends_with("'s") || name.ends_with("’s") ? "my" : "I";
    copied = word.end;
  }
  return told.append(pronoun).append(text.substr(copied));
}

void EpisodeIndex::count_depths_from(Slot slot) {
  for (; slot != no_slot; slot = places_[slot].next) {
    Place& place = places_[slot];
    const int depth = place.previous == no_slot ? 0 : places_[place.previous].depth + 1;
    const auto counted = static_cast<std::uint8_t>(std::min<int>(depth, deepest));
    if (std::exchange(place.depth, counted) == deepest && counted == deepest) return;
  }
}

Slot EpisodeIndex::add_speaker(const std::string& name) {
  const Slot speaker = speaker_slots_.take(name);
  if (row_for(turns_by_speaker_, speaker)++ == 0) {
    for (const std::string& word : content_words(name)) speakers_by_word_[word].push_back(speaker);
  }
  return speaker;
}

void EpisodeIndex::remove_speaker(const std::string& name) {
  const Slot speaker = speaker_slots_.find(name);
  if (--turns_by_speaker_[speaker] > 0) return;
  speaker_slots_.release(name);
  for (const std::string& word : content_words(name)) {
    std::vector<Slot>& speakers = speakers_by_word_[word];
    std::erase(speakers, speaker);
    if (speakers.empty()) speakers_by_word_.erase(word);
  }
}

}  // namespace memory_lab
