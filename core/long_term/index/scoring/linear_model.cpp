#include "core/long_term/index/scoring/weighing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace memory_lab {

// The weights are log-odds, fitted to evidence labels; docs/benchmarks/recall-quality.md says how.

const Weighing::Weights Weighing::keyword_weights{
    .own_words = 1.15F, .nearby_words = 3.65F, .asked_words = 1.35F, .session_words = 2.1F};

const Weighing::Weights Weighing::hybrid_weights{.own_words = 0.4F,
                                                 .nearby_words = 2.85F,
                                                 .session_words = 1.5F,
                                                 .own_meaning = 2.15F,
                                                 .nearby_meaning = 3.75F,
                                                 .passage_meaning = 0.6F,
                                                 .asked_meaning = 1.55F,
                                                 .session_meaning = 1.65F};

namespace {

constexpr float speaker_weight = 2.5F;
constexpr float date_weight = 3.0F;
constexpr float means_date_weight = 1.5F;
constexpr float says_when_weight = 2.2F;
constexpr float new_words_weight = 0.4F;
constexpr float opens_session_weight = 0.3F;
constexpr float early_weight = 0.15F;
constexpr float tells_time_weight = 0.3F;
constexpr float statement_weight = 0.6F;
constexpr float any_name_weight = 0.35F;
constexpr float wanted_name_weight = 1.3F;

/// Of 1 more than each small count.
std::span<const float> logarithms() {
  static const auto all = [] {
    std::array<float, 64> table{};
    for (std::size_t count = 0; count < table.size(); ++count) {
      table[count] = std::log(1 + static_cast<float>(count));
    }
    return table;
  }();
  return all;
}

}  // namespace

Weighing::Weighing(const Evidence& evidence)
    : evidence_(evidence),
      weights_(evidence.cosines.empty() ? keyword_weights : hybrid_weights),
      per_score_(1 / evidence.match->full_score()),
      per_session_score_(weights_.session_words / evidence.match->full_session_score()),
      logarithms_(logarithms()),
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
    const float weight = weights_.own_meaning + weights_.nearby_meaning +
                         (3 * weights_.passage_meaning) + weights_.asked_meaning +
                         weights_.session_meaning;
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
  parts.date = date_part(place.day);
  if (text.time_signs != 0) {
    if (evidence_.time.asks_when) parts.date += says_when_weight;
    if (evidence_.time.is_meant_by(text.time_signs, place.day)) parts.date += means_date_weight;
  }
  parts.news = news_part(place, text);
  return parts;
}

float Weighing::news_part(const EpisodeIndex::Place& place, const TermIndex::Text& text) const {
  const std::size_t new_words = std::min<std::size_t>(text.new_words, logarithms_.size() - 1);
  float news = (new_words_weight * logarithms_[new_words]) +
               (early_weight * (logarithms_[EpisodeIndex::deepest] - logarithms_[place.depth]));
  if (place.depth == 0) news += opens_session_weight;
  if (text.time_signs != 0) news += tells_time_weight;
  if (!place.ends_asking) news += statement_weight;
  if (place.holds_a_name) news += evidence_.asks_for_a_name ? wanted_name_weight : any_name_weight;
  return news;
}

[[gnu::cold]] void Weighing::add_meaning(Slot slot, const EpisodeIndex::Place& place,
                                         Parts& parts) const {
  const EpisodeIndex& episodes = *evidence_.episodes;
  const bool opens = place.previous == no_slot;
  const Slot two_before = opens ? no_slot : episodes.place(place.previous).previous;
  const Slot two_after = place.next == no_slot ? no_slot : episodes.place(place.next).next;
  // A turn stands in for a neighbour that it lacks.
  const auto cosine_at = [&](Slot other) { return cosine(other == no_slot ? slot : other); };
  const float own = cosine(slot);
  const float before = cosine_at(place.previous);
  const float earlier = cosine_at(two_before);
  const float after = cosine_at(place.next);
  const float closest =
      std::max({own, 0.9F * before, 0.8F * earlier, 0.8F * after, 0.7F * cosine_at(two_after)});

  parts.meaning = (weights_.own_meaning + weights_.nearby_meaning) * own;
  parts.neighbours += (weights_.nearby_meaning * (closest - own)) +
                      (weights_.passage_meaning * (earlier + before + after));
  if (!opens && episodes.place(place.previous).asks) {
    parts.neighbours += weights_.asked_meaning * before;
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
