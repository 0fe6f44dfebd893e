#include "core/index/scoring/weighing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace memory_lab {

// The weights are log-odds, fitted to evidence labels; docs/benchmarks/recall.md has the method.

const Weighing::Weights Weighing::keyword_weights{
    .own_words = 1.2F, .nearby_words = 3.6F, .asked_words = 1.4F, .session_words = 2.35F};

const Weighing::Weights Weighing::hybrid_weights{.own_words = 0.5F,
                                                 .nearby_words = 2.9F,
                                                 .asked_words = 0.85F,
                                                 .session_words = 1.5F,
                                                 .own_meaning = 4.0F,
                                                 .nearby_meaning = 1.1F,
                                                 .session_meaning = 3.0F};

namespace {

constexpr float speaker_weight = 2.6F;
constexpr float date_weight = 4.0F;
constexpr float says_when_weight = 2.1F;
constexpr float new_words_weight = 0.55F;
constexpr float opens_session_weight = 0.65F;
constexpr float tells_time_weight = 0.55F;
constexpr float statement_weight = 0.65F;

/// By the number of new words.
std::span<const float> worth_of_news() {
  static const auto worth = [] {
    std::array<float, 64> table{};
    for (std::size_t count = 0; count < table.size(); ++count) {
      table[count] = new_words_weight * std::log(1 + static_cast<float>(count));
    }
    return table;
  }();
  return worth;
}

}  // namespace

Weighing::Weighing(const Evidence& evidence)
    : evidence_(evidence),
      weights_(evidence.cosines.empty() ? keyword_weights : hybrid_weights),
      per_score_(1 / evidence.match->full_score()),
      per_session_score_(weights_.session_words / evidence.match->full_session_score()),
      news_(worth_of_news()),
      session_cosines_(evidence.cosines.empty() ? 0 : evidence.episodes->sessions().size()) {
  for (Slot slot = 0; slot < evidence.cosines.size(); ++slot) {
    const Slot session = evidence.episodes->place(slot).session;
    if (session == no_slot) continue;
    session_cosines_[session] = std::max(session_cosines_[session], cosine(slot));
  }
}

Weighing::Parts Weighing::parts_of(Slot slot) const {
  const KeywordMatch& match = *evidence_.match;
  const EpisodeIndex::Place& place = evidence_.episodes->place(slot);
  const float own = match.own()[slot];
  if (!place.is_episode()) {
    const float weight =
        weights_.own_meaning + (3 * weights_.nearby_meaning) + weights_.session_meaning;
    return {.words = lone_words(own), .meaning = weight * cosine(slot)};
  }

  Parts parts{.words = (weights_.own_words + weights_.nearby_words) * own * per_score_};
  parts.neighbours = weights_.nearby_words * std::max(match.nearby(slot) - own, 0.0F) * per_score_;
  if (place.previous != no_slot && evidence_.episodes->place(place.previous).asks) {
    parts.neighbours += weights_.asked_words * match.own()[place.previous] * per_score_;
  }
  parts.session = match.sessions()[place.session].score * per_session_score_;
  if (!evidence_.cosines.empty()) add_meaning(slot, place, parts);
  if (is_named(place.speaker))
    parts.speaker = speaker_weight / (match.names_others() ? 2.0F : 1.0F);

  const TermIndex::Text& text = evidence_.terms->text(slot);
  parts.date =
      date_part(place.day) + (evidence_.time.asks_when && text.tells_time ? says_when_weight : 0);
  parts.news = news_[std::min<std::size_t>(text.new_words, news_.size() - 1)] +
               (place.previous == no_slot ? opens_session_weight : 0) +
               (text.tells_time ? tells_time_weight : 0) +
               (place.ends_asking ? 0 : statement_weight);
  return parts;
}

void Weighing::add_meaning(Slot slot, const EpisodeIndex::Place& place, Parts& parts) const {
  const Slot two_before =
      place.previous == no_slot ? no_slot : evidence_.episodes->place(place.previous).previous;
  parts.meaning = weights_.own_meaning * cosine(slot);
  for (const Slot neighbour : {two_before, place.previous, place.next}) {
    parts.neighbours += weights_.nearby_meaning * cosine(neighbour == no_slot ? slot : neighbour);
  }
  parts.session += weights_.session_meaning * session_cosines_[place.session];
}

float Weighing::cosine(Slot slot) const {
  return evidence_.cosines.empty() ? 0 : std::max(evidence_.cosines[slot], 0.0F);
}

float Weighing::date_part(Day day) const {
  if (!evidence_.time.names_date()) return 0;
  if (day != last_date_.first) last_date_ = {day, date_weight * evidence_.time.closeness(day)};
  return last_date_.second;
}

bool Weighing::is_named(Slot speaker) const {
  return std::ranges::any_of(evidence_.match->speakers(),
                             [speaker](Slot named) { return named == speaker; });
}

}  // namespace memory_lab
