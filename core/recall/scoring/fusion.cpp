#include "core/recall/scoring/fusion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

namespace memory_lab {
namespace {

// The weights are log-odds, fitted to evidence labels; docs/benchmarks/recall.md has the method.

struct MatchWeights {
  float own_words = 0;
  float nearby_words = 0;
  /// For the words of the turn before, if that asked a question.
  float asked_words = 0;
  float session_words = 0;
  float own_meaning = 0;
  /// For each of the two turns before and the one after.
  float nearby_meaning = 0;
  /// For the session's closest turn.
  float session_meaning = 0;
};

constexpr MatchWeights keyword_weights{1.2F, 3.6F, 1.4F, 2.35F};
constexpr MatchWeights hybrid_weights{0.5F, 2.9F, 0.85F, 1.5F, 4.0F, 1.1F, 3.0F};

constexpr float speaker_weight = 2.6F;
constexpr float date_weight = 4.0F;
constexpr float says_when_weight = 2.1F;
constexpr float new_words_weight = 0.55F;
constexpr float opens_session_weight = 0.65F;
constexpr float tells_time_weight = 0.55F;
constexpr float statement_weight = 0.65F;

/// The sum that becomes a relevance of one half.
constexpr double half_way = 4;

constexpr std::size_t most_new_words = 63;

struct Parts {
  float words = 0;
  float meaning = 0;
  float neighbours = 0;
  float session = 0;
  float speaker = 0;
  float date = 0;
  float news = 0;

  [[nodiscard]] float sum() const {
    return words + meaning + neighbours + session + speaker + date + news;
  }
};

class Fusion {
 public:
  Fusion(Field field, const Evidence& evidence)
      : field_(field),
        terms_(evidence.terms),
        episodes_(evidence.episodes),
        match_(evidence.match),
        cosines_(evidence.cosines),
        weights_(cosines_.empty() ? keyword_weights : hybrid_weights),
        time_(TimeCue::in(field.query->text)),
        per_score_(1 / match_->full_score()),
        per_session_score_(weights_.session_words / match_->full_session_score()),
        speaker_bonus_(match_->names_others() ? speaker_weight / 2 : speaker_weight) {
    for (std::size_t count = 0; count <= most_new_words; ++count) {
      new_word_bonuses_.at(count) =
          new_words_weight * static_cast<float>(std::log(1 + static_cast<double>(count)));
    }
    if (!cosines_.empty()) find_session_cosines();
  }

  [[nodiscard]] std::vector<Candidate> best() const {
    Leaders leaders(field_, field_.query->limit);
    for (const Slot slot : match_->memories().touched()) offer(slot, leaders);
    if (!cosines_.empty() || time_.names_date() || names_only_a_speaker()) {
      for (Slot slot = 0; slot < field_.ids.size(); ++slot) {
        if (!match_->memories().has(slot) && bears_on_query(slot)) offer(slot, leaders);
      }
    } else {
      for (const Slot session : match_->sessions().touched()) offer_rest_of(session, leaders);
    }

    std::vector<Candidate> candidates;
    for (const auto& entry : std::move(leaders).take()) candidates.push_back(candidate(entry));
    return candidates;
  }

 private:
  using Place = EpisodeIndex::Place;

  [[gnu::noinline]] void offer(Slot slot, Leaders& leaders) const {
    leaders.offer(slot, parts_of(slot).sum());
  }

  /// The turns that share no word with the query, unless none of them could get in.
  void offer_rest_of(Slot session, Leaders& leaders) const {
    const float most = session_part(session) + (match_->speakers().empty() ? 0 : speaker_bonus_) +
                       (time_.asks_when ? says_when_weight : 0) + new_word_bonuses_.back() +
                       opens_session_weight + tells_time_weight + statement_weight;
    if (most < leaders.bar()) return;
    Slot slot = episodes_->sessions()[session].last;
    for (; slot != no_slot; slot = episodes_->place(slot).previous) {
      if (!match_->memories().has(slot)) offer(slot, leaders);
    }
  }

  [[nodiscard]] bool names_only_a_speaker() const {
    return !match_->speakers().empty() && match_->sessions().touched().empty();
  }

  /// Whether a memory that shares no word with the query is a candidate all the same.
  [[nodiscard]] bool bears_on_query(Slot slot) const {
    if (!cosines_.empty()) return true;
    const Place& place = episodes_->place(slot);
    if (!place.is_episode()) return false;
    return match_->sessions().has(place.session) || closeness(place.day) > 0 ||
           (names_only_a_speaker() && is_named(place.speaker));
  }

  [[nodiscard]] Parts parts_of(Slot slot) const {
    const KeywordMatch::Score score = match_->memories()[slot];
    const float own = score.own * per_score_;
    Parts parts{.words = (weights_.own_words + weights_.nearby_words) * own};
    const Place& place = episodes_->place(slot);
    if (!place.is_episode()) {
      // It is its own neighbours and session, which lets it compete with episodes.
      parts.words += (weights_.asked_words + weights_.session_words) * own;
      parts.meaning = (weights_.own_meaning + 3 * weights_.nearby_meaning + weights_.session_meaning) * cosine(slot);
      return parts;
    }

    parts.neighbours = weights_.nearby_words * std::max(score.nearby - score.own, 0.0F) * per_score_;
    if (place.previous != no_slot && episodes_->place(place.previous).asks) {
      parts.neighbours += weights_.asked_words * match_->memories()[place.previous].own * per_score_;
    }
    parts.session = session_part(place.session);
    if (!cosines_.empty()) add_meaning(slot, place, parts);

    const TermIndex::Text& text = terms_->text(slot);
    parts.speaker = is_named(place.speaker) ? speaker_bonus_ : 0;
    parts.date = date_weight * closeness(place.day) +
                 (time_.asks_when && text.tells_time ? says_when_weight : 0);
    parts.news = new_word_bonuses_.at(std::min<std::size_t>(text.new_words, most_new_words)) +
                 (place.previous == no_slot ? opens_session_weight : 0) +
                 (text.tells_time ? tells_time_weight : 0) +
                 (place.ends_asking ? 0 : statement_weight);
    return parts;
  }

  void add_meaning(Slot slot, const Place& place, Parts& parts) const {
    const Slot two_before = place.previous == no_slot ? no_slot : episodes_->place(place.previous).previous;
    parts.meaning = weights_.own_meaning * cosine(slot);
    for (const Slot neighbour : {two_before, place.previous, place.next}) {
      parts.neighbours += weights_.nearby_meaning * cosine(neighbour == no_slot ? slot : neighbour);
    }
    parts.session += weights_.session_meaning * session_cosines_[place.session];
  }

  void find_session_cosines() {
    session_cosines_.resize(episodes_->sessions().size());
    for (Slot slot = 0; slot < cosines_.size(); ++slot) {
      const Slot session = episodes_->place(slot).session;
      if (session == no_slot) continue;
      session_cosines_[session] = std::max(session_cosines_[session], cosines_[slot]);
    }
  }

  [[nodiscard]] float cosine(Slot slot) const {
    return cosines_.empty() ? 0 : std::max(cosines_[slot], 0.0F);
  }

  [[nodiscard]] float session_part(Slot session) const {
    return match_->sessions()[session] * per_session_score_;
  }

  [[nodiscard]] bool is_named(Slot speaker) const {
    return std::ranges::any_of(match_->speakers(), [speaker](Slot named) { return named == speaker; });
  }

  /// Turns come in runs from one day, so the last answer is kept.
  [[nodiscard]] float closeness(Day day) const {
    if (!time_.names_date()) return 0;
    if (day != last_day_.first) last_day_ = {day, time_.closeness(day)};
    return last_day_.second;
  }

  /// Squeezes the sum to below 1, and its parts with it.
  [[nodiscard]] Candidate candidate(const Leaders::Entry& entry) const {
    const double squeeze = 1 / (entry.score + half_way);
    Candidate result{.id = entry.id, .relevance = entry.score * squeeze};
    const Parts parts = parts_of(entry.slot);
    for (const auto& [kind, value] : std::to_array<ScorePart>({{ScoreKind::words, parts.words},
                                                               {ScoreKind::meaning, parts.meaning},
                                                               {ScoreKind::neighbours, parts.neighbours},
                                                               {ScoreKind::session, parts.session},
                                                               {ScoreKind::speaker, parts.speaker},
                                                               {ScoreKind::date, parts.date},
                                                               {ScoreKind::news, parts.news}})) {
      if (value > 0) result.parts.push_back({kind, value * squeeze});
    }
    return result;
  }

  Field field_;
  const TermIndex* terms_;
  const EpisodeIndex* episodes_;
  const KeywordMatch* match_;
  std::span<const float> cosines_;
  MatchWeights weights_;
  TimeCue time_;
  float per_score_;
  float per_session_score_;
  float speaker_bonus_;
  std::array<float, most_new_words + 1> new_word_bonuses_{};
  std::vector<float> session_cosines_;
  mutable std::pair<Day, float> last_day_{std::numeric_limits<Day>::min(), 0};
};

}  // namespace

std::vector<Candidate> best_by_evidence(Field field, const Evidence& evidence) {
  return Fusion(field, evidence).best();
}

}  // namespace memory_lab
