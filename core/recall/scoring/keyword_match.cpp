#include "core/recall/scoring/keyword_match.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>

#include "core/recall/terms/term.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

/// Okapi BM25 for one term, with the usual constants.
class Bm25 {
 public:
  Bm25(std::size_t holders, std::size_t texts, std::size_t total_length)
      : rarity_(std::log((static_cast<float>(texts) + 1) / (static_cast<float>(holders) + 0.5F))),
        per_word_(k1 * b * static_cast<float>(texts) /
                  static_cast<float>(std::max<std::size_t>(total_length, 1))) {}

  [[nodiscard]] float rarity() const { return rarity_; }

  [[nodiscard]] float score(std::uint32_t count, std::uint32_t length) const {
    const auto times = static_cast<float>(count);
    return rarity_ * (k1 + 1) * times /
           (times + k1 * (1 - b) + per_word_ * static_cast<float>(length));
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

[[gnu::cold]] void KeywordMatch::run(Field field, const TermIndex& terms,
                                     const EpisodeIndex& episodes) {
  own_.restart(field.ids.size());
  nearby_.restart(episodes.session_count() == 0 ? 0 : field.ids.size());
  sessions_.restart(episodes.sessions().size());
  matches_.clear();
  speakers_ = {};
  names_others_ = false;
  matches_a_session_ = false;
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
    const float rarity = match_term(*term, !named.empty(), terms, episodes);
    if (named.empty()) whole_query += rarity;
  }
  find_full_scores(field, episodes, whole_query);
}

float KeywordMatch::match_term(const std::string& term, bool is_name, const TermIndex& terms,
                               const EpisodeIndex& episodes) {
  const bool has_episodes = episodes.session_count() > 0;
  holders_.clear();
  holding_sessions_.clear();
  for (const auto* form = terms.first_form_of(term); form != nullptr; form = form->next_form) {
    for (const Slot slot : form->postings) {
      if (own_.touch(slot).count++ == 0) holders_.push_back(slot);
    }
  }

  const Bm25 bm25(holders_.size(), terms.size(), terms.total_length());
  for (const Slot slot : holders_) {
    Own& own = own_.touch(slot);
    const std::uint32_t count = std::exchange(own.count, 0);
    if (has_episodes) own.session = episodes.place(slot).session;
    const bool is_episode = own.session != no_slot;
    const float score =
        bm25.score(count, terms.text(slot).length) * (is_episode && is_name ? name_weight : 1);
    own.score += score;
    if (!is_episode) continue;

    matches_.push_back({slot, own.session, score, term_, is_name});
    Session& session = sessions_.touch(own.session);
    if (!is_name && std::exchange(session.count, session.count + count) == 0) {
      holding_sessions_.push_back(own.session);
    }
    if (own.score > session.best_score) {
      session.best_score = own.score;
      session.best_turn = slot;
    }
  }
  match_sessions(episodes);
  return bm25.rarity();
}

void KeywordMatch::match_sessions(const EpisodeIndex& episodes) {
  const Bm25 bm25(holding_sessions_.size(), episodes.session_count(), episodes.total_length());
  for (const Slot slot : holding_sessions_) {
    Session& session = sessions_.touch(slot);
    matches_a_session_ = true;
    session.score += bm25.score(std::exchange(session.count, 0), episodes.sessions()[slot].length);
  }
}

[[gnu::noinline]] void KeywordMatch::find_full_scores(Field field, const EpisodeIndex& episodes,
                                                      float whole_query) {
  constexpr float tiny = 1e-6F;
  full_score_ = std::max(least_full_share * whole_query, tiny);
  for (const Slot slot : own_.touched()) {
    if (own_[slot].score > full_score_ && field.admits(slot)) full_score_ = own_[slot].score;
  }
  full_session_score_ = tiny;
  for (const Slot session : sessions_.touched()) {
    if (sessions_[session].score <= full_session_score_) continue;
    Slot turn = episodes.sessions()[session].last;
    while (turn != no_slot && !field.admits(turn)) turn = episodes.place(turn).previous;
    if (turn != no_slot) full_session_score_ = sessions_[session].score;
  }
}

/// A reply seldom repeats the words of what it answers, so a match counts most for what follows.
void KeywordMatch::spread(const EpisodeIndex& episodes) {
  for (const Match& match : matches_) {
    if (!sessions_[match.session].is_chosen) continue;
    raise_nearby(match.slot, match, 1);
    if (match.is_name) continue;
    const Slot next = episodes.place(match.slot).next;
    const Slot previous = episodes.place(match.slot).previous;
    if (raise_nearby(next, match, 0.8F)) raise_nearby(episodes.place(next).next, match, 0.6F);
    if (raise_nearby(previous, match, 0.5F))
      raise_nearby(episodes.place(previous).previous, match, 0.4F);
  }
}

[[gnu::noinline]] bool KeywordMatch::raise_nearby(Slot slot, const Match& match, float share) {
  if (slot == no_slot) return false;
  Nearby& nearby = nearby_.touch(slot);
  const float before = nearby.term == match.term ? nearby.term_share : 0;
  nearby.term = match.term;
  nearby.term_share = std::max(before, share * match.score);
  nearby.score += nearby.term_share - before;
  return true;
}

}  // namespace memory_lab
