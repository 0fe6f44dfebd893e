#include "core/recall/scoring/keyword_match.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>

#include "core/recall/terms/term.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

/// Okapi BM25 for one term, with the usual constants.
class Bm25 {
 public:
  Bm25(std::size_t holders, std::size_t texts, std::size_t total_length)
      : rarity_(static_cast<float>(
            std::log((static_cast<double>(texts) + 1) / (static_cast<double>(holders) + 0.5)))),
        per_word_(k1 * b * static_cast<float>(texts) /
                  static_cast<float>(std::max<std::size_t>(total_length, 1))) {}

  [[nodiscard]] float rarity() const { return rarity_; }

  [[nodiscard]] float score(std::uint32_t count, std::uint32_t length) const {
    const auto times = static_cast<float>(count);
    return rarity_ * (k1 + 1) * times / (times + k1 * (1 - b) + per_word_ * static_cast<float>(length));
  }

 private:
  static constexpr float k1 = 1.2F;
  static constexpr float b = 0.75F;

  float rarity_;
  float per_word_;
};

/// In a conversation, a speaker's name is mostly the other side's greeting.
constexpr float name_weight = 0.1F;

/// The best match is a full one only if it earns this share of what the whole query could.
constexpr float least_full_share = 0.3F;

}  // namespace

void KeywordMatch::run(Field field, const TermIndex& terms, const EpisodeIndex& episodes) {
  memories_.restart(field.ids.size());
  sessions_.restart(episodes.sessions().size());
  speakers_ = {};
  names_others_ = false;
  term_ = 0;

  float whole_query = 0;
  std::set<std::string> seen;
  for (const std::string& word : content_words(field.query->text)) {
    const auto [term, is_new] = seen.insert(term_of(word));
    if (!is_new) continue;
    const std::span<const Slot> named = episodes.speakers_called(word);
    if (speakers_.empty()) speakers_ = named;
    if (!named.empty() && named.front() != speakers_.front()) names_others_ = true;

    ++term_;
    counts_.restart(field.ids.size());
    const float rarity = match_term(*term, !named.empty(), terms, episodes);
    if (named.empty()) whole_query += rarity;
  }
  find_full_scores(field, episodes, whole_query);
}

float KeywordMatch::match_term(const std::string& term, bool is_name, const TermIndex& terms,
                               const EpisodeIndex& episodes) {
  for (const TermIndex::Postings* form : terms.forms_of(term)) {
    for (const Slot slot : *form) ++counts_.touch(slot);
  }
  const Bm25 bm25(counts_.touched().size(), terms.size(), terms.total_length());
  session_counts_.restart(episodes.sessions().size());
  for (const Slot slot : counts_.touched()) {
    const EpisodeIndex::Place& place = episodes.place(slot);
    float score = bm25.score(counts_[slot], terms.text(slot).length);
    if (place.is_episode() && is_name) {
      score *= name_weight;
    } else if (place.is_episode()) {
      session_counts_.touch(place.session) += counts_[slot];
      spread(place, score, episodes);
    }
    Score& total = memories_.touch(slot);
    total.own += score;
    raise_nearby(total, score);
  }
  match_sessions(episodes);
  return bm25.rarity();
}

void KeywordMatch::match_sessions(const EpisodeIndex& episodes) {
  const Bm25 bm25(session_counts_.touched().size(), episodes.session_count(), episodes.total_length());
  for (const Slot session : session_counts_.touched()) {
    sessions_.touch(session) += bm25.score(session_counts_[session], episodes.sessions()[session].length);
  }
}

/// A reply seldom repeats the words of what it answers, so a match counts most for what follows.
void KeywordMatch::spread(const EpisodeIndex::Place& place, float score, const EpisodeIndex& episodes) {
  const auto raise = [&](Slot slot, float share) {
    if (slot != no_slot) raise_nearby(memories_.touch(slot), share * score);
    return slot != no_slot;
  };
  if (raise(place.next, 0.8F)) raise(episodes.place(place.next).next, 0.6F);
  if (raise(place.previous, 0.5F)) raise(episodes.place(place.previous).previous, 0.4F);
}

void KeywordMatch::raise_nearby(Score& score, float share) const {
  const float before = score.term == term_ ? score.term_share : 0;
  score.term = term_;
  score.term_share = std::max(before, share);
  score.nearby += score.term_share - before;
}

void KeywordMatch::find_full_scores(Field field, const EpisodeIndex& episodes, float whole_query) {
  constexpr float tiny = 1e-6F;
  full_score_ = std::max(least_full_share * whole_query, tiny);
  for (const Slot slot : memories_.touched()) {
    if (memories_[slot].own > full_score_ && field.admits(slot)) full_score_ = memories_[slot].own;
  }
  full_session_score_ = tiny;
  for (const Slot session : sessions_.touched()) {
    if (sessions_[session] <= full_session_score_) continue;
    Slot turn = episodes.sessions()[session].last;
    while (turn != no_slot && !field.admits(turn)) turn = episodes.place(turn).previous;
    if (turn != no_slot) full_session_score_ = sessions_[session];
  }
}

}  // namespace memory_lab
