#include "core/long_term/index/scoring/keyword_match.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

/// In a conversation, a speaker's name is mostly the other side's greeting.
constexpr float name_weight = 0.1F;

// A reply seldom repeats the words of what it answers, so a match counts most for what follows.
constexpr float share_of_next = 0.8F;
constexpr float share_of_second_next = 0.6F;
constexpr float share_of_previous = 0.5F;
constexpr float share_of_second_previous = 0.4F;

/// The best match is a full one only if it earns this share of what the whole query could.
constexpr float least_full_share = 0.3F;

}  // namespace

float KeywordMatch::Term::score(Posting posting) const {
  const float weight = is_name && posting.session() != no_slot ? name_weight : 1;
  return bm25.score(posting.term_count(), posting.length()) * weight;
}

/// Runs once a query, so it is built for size. The loops that it calls are not.
[[gnu::cold]] void KeywordMatch::run(Field field, const TermIndex& terms,
                                     const EpisodeIndex& episodes) {
  restart(field.ids.size(), episodes.sessions().size());

  float whole_query = 0;
  std::set<std::string> seen;
  for (const std::string& word : content_words(field.query->text)) {
    const auto [spelling, is_new] = seen.insert(term_of(word));
    if (!is_new) continue;
    const std::span<const Slot> named = episodes.speakers_called(word);
    if (speakers_.empty()) speakers_ = named;
    if (!named.empty() && named.front() != speakers_.front()) names_others_ = true;

    const TermIndex::Entry* entry = terms.find_term(*spelling);
    const Bm25 bm25(entry == nullptr ? 0 : entry->holders, terms.size(), terms.total_length());
    if (named.empty()) whole_query += bm25.rarity();
    if (entry == nullptr) continue;
    terms_.push_back({.entry = entry, .bm25 = bm25, .is_name = !named.empty()});
    match_sessions(terms_.back(), match_term(terms_.back()), episodes);
  }
  find_full_scores(field, episodes, whole_query);
}

[[gnu::noinline]] void KeywordMatch::restart(std::size_t memories, std::size_t sessions) {
  terms_.clear();
  own_.restart(memories);
  nearby_.restart(sessions == 0 ? 0 : memories);
  sessions_.restart(sessions);
  if (holders_.size() <= sessions) holders_ = std::vector<Slot>(2 * (sessions + 1));
  chosen_.restart(sessions);
  best_ = no_slot;
  speakers_ = {};
  names_others_ = matches_a_loner_ = matches_a_session_ = false;
}

/// Most of a search's time goes here.
[[gnu::noinline]] std::span<const Slot> KeywordMatch::match_term(const Term term) {
  std::size_t holder_count = 0;
  float best_score = best_ == no_slot ? 0 : own_[best_];
  for (const auto* form = term.entry->first_form; form != nullptr; form = form->next_form) {
    for (const Posting posting : form->postings) {
      if (posting.term_count() == 0) continue;
      const float score = own_.touch(posting.slot()) += term.score(posting);
      if (score > best_score) {
        best_score = score;
        best_ = posting.slot();
      }
      if (posting.session() == no_slot) {
        matches_a_loner_ = true;
        continue;
      }
      Session& session = sessions_.touch(posting.session());
      holders_[holder_count] = posting.session();
      holder_count += session.count == 0 ? 1U : 0U;
      session.count += posting.term_count();
      const auto bits = std::bit_cast<std::uint32_t>(score);
      session.best_turn = bits > session.best_bits ? posting.slot() : session.best_turn;
      session.best_bits = std::max(session.best_bits, bits);
    }
  }
  return std::span(holders_).first(holder_count);
}

[[gnu::noinline]] void KeywordMatch::match_sessions(const Term& term, std::span<const Slot> holders,
                                                    const EpisodeIndex& episodes) {
  const Bm25 bm25(holders.size(), episodes.session_count(), episodes.total_length());
  const std::span<const EpisodeIndex::Session> sessions = episodes.sessions();
  for (const Slot slot : holders) {
    Session& session = sessions_.touched_value(slot);
    const std::uint32_t count = std::exchange(session.count, 0);
    if (!term.is_name) session.score += bm25.score(count, sessions[slot].length);
  }
  matches_a_session_ = matches_a_session_ || (!term.is_name && !holders.empty());
}

[[gnu::noinline]] void KeywordMatch::find_full_scores(Field field, const EpisodeIndex& episodes,
                                                      float whole_query) {
  constexpr float tiny = 1e-6F;
  full_score_ = std::max(least_full_share * whole_query, tiny);
  if (best_ != no_slot && field.admits(best_)) {
    full_score_ = std::max(full_score_, own_[best_]);
  } else {
    for (const Slot slot : own_.touched()) {
      if (own_[slot] > full_score_ && field.admits(slot)) full_score_ = own_[slot];
    }
  }
  full_session_score_ = tiny;
  for (const Slot session : sessions_.touched()) {
    if (sessions_[session].score <= full_session_score_) continue;
    Slot turn = episodes.sessions()[session].last;
    while (turn != no_slot && !field.admits(turn)) turn = episodes.place(turn).previous;
    if (turn != no_slot) full_session_score_ = sessions_[session].score;
  }
}

[[gnu::noinline]] void KeywordMatch::spread(const EpisodeIndex& episodes) {
  if (chosen().empty()) return;
  for (const Term& term : terms_) {
    for (const auto* form = term.entry->first_form; form != nullptr; form = form->next_form) {
      for (const Posting posting : form->postings) {
        if (posting.session() != no_slot && chosen_.has(posting.session())) {
          spread(term, posting, episodes);
        }
      }
    }
  }
}

[[gnu::noinline]] void KeywordMatch::spread(const Term& term, Posting posting,
                                            const EpisodeIndex& episodes) {
  const float score = term.score(posting);
  raise_nearby(posting.slot(), term, score);
  if (term.is_name) return;
  const Slot next = episodes.place(posting.slot()).next;
  const Slot previous = episodes.place(posting.slot()).previous;
  if (raise_nearby(next, term, share_of_next * score)) {
    raise_nearby(episodes.place(next).next, term, share_of_second_next * score);
  }
  if (raise_nearby(previous, term, share_of_previous * score)) {
    raise_nearby(episodes.place(previous).previous, term, share_of_second_previous * score);
  }
}

[[gnu::noinline]] bool KeywordMatch::raise_nearby(Slot slot, const Term& term, float score) {
  if (slot == no_slot) return false;
  Nearby& nearby = nearby_.touch(slot);
  if (nearby.term != term.entry)
    nearby = {.score = nearby.score + nearby.term_share, .term = term.entry};
  nearby.term_share = std::max(nearby.term_share, score);
  return true;
}

}  // namespace memory_lab
