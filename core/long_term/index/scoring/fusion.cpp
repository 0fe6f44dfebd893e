#include "core/long_term/index/scoring/fusion.hpp"

#include <algorithm>
#include <cstddef>

namespace memory_lab {
namespace {

/// The sum that becomes a relevance of one half.
constexpr double half_way = 4;

/// Up to this many sessions are all weighed turn by turn.
constexpr std::size_t few_sessions = 64;

/// Of more, only the most promising are: one for each hit that is wanted, and this many besides.
constexpr std::size_t spare_sessions = 12;

class Fusion {
 public:
  Fusion(Field field, const Evidence& evidence)
      : field_(field), evidence_(evidence), match_(evidence.match), weighing_(evidence) {}

  [[gnu::cold]] std::vector<Candidate> best() {
    if (!choose_promising_sessions()) choose_every_session();
    match_->spread(*evidence_.episodes);
    std::vector<Candidate> candidates;
    const auto offer = [this](Leaders& leaders) { offer_memories(leaders); };
    for (const auto& entry : leaders_among(field_, field_.query->limit, offer)) {
      candidates.push_back(candidate(entry));
    }
    return candidates;
  }

 private:
  [[nodiscard]] bool is_hybrid() const { return !evidence_.cosines.empty(); }

  [[nodiscard]] bool names_only_a_speaker() const {
    return !match_->speakers().empty() && !match_->matches_a_session();
  }

  /// Returns false, having chosen none, if there are too few to choose from.
  [[gnu::cold]] bool choose_promising_sessions() {
    const std::size_t count = evidence_.episodes->session_count();
    const std::size_t wanted = spare_sessions + std::min(field_.query->limit, count);
    if (is_hybrid() || names_only_a_speaker() || count <= std::max(wanted, few_sessions))
      return false;
    const auto best =
        leaders_among(field_, wanted, [this](Leaders& leaders) { offer_sessions(leaders); });
    if (best.size() < wanted) return false;
    for (const auto& entry : best) match_->choose(evidence_.episodes->place(entry.slot).session);
    return true;
  }

  [[gnu::cold]] void choose_every_session() {
    if (is_hybrid() || evidence_.time.names_date() || names_only_a_speaker()) {
      for (Slot slot = 0; slot < evidence_.episodes->sessions().size(); ++slot)
        match_->choose(slot);
    } else {
      for (const Slot slot : match_->sessions().touched()) match_->choose(slot);
    }
  }

  /// A session stands as its best turn, or as its last if only its date matches.
  [[gnu::noinline]] void offer_sessions(Leaders& leaders) const {
    if (!evidence_.time.names_date()) {
      for (const Slot slot : match_->sessions().touched()) {
        const KeywordMatch::Session session = match_->sessions()[slot];
        leaders.offer(session.best_turn, weighing_.promise_of(session));
      }
      return;
    }
    const auto sessions = evidence_.episodes->sessions();
    for (Slot slot = 0; slot < sessions.size(); ++slot) {
      const KeywordMatch::Session session = match_->sessions()[slot];
      const Slot turn = session.best_turn == no_slot ? sessions[slot].last : session.best_turn;
      if (turn == no_slot) continue;
      const float promise =
          weighing_.promise_of(session) + weighing_.date_part(evidence_.episodes->place(turn).day);
      if (promise > 0) leaders.offer(turn, promise);
    }
  }

  [[gnu::noinline]] void offer_memories(Leaders& leaders) const {
    if (is_hybrid()) {
      for (Slot slot = 0; slot < field_.ids.size(); ++slot)
        leaders.offer(slot, weighing_.parts_of(slot).sum());
      return;
    }
    for (const Slot session : match_->chosen()) offer_turns(session, leaders);
    if (!match_->matches_a_loner()) return;
    for (const Slot slot : match_->own().touched()) {
      const float score = weighing_.lone_words(match_->own()[slot]);
      if (leaders.may_take(score) && !evidence_.episodes->place(slot).is_episode()) {
        leaders.offer(slot, score);
      }
    }
  }

  void offer_turns(Slot session, Leaders& leaders) const {
    const bool matches = match_->sessions()[session].score > 0;
    for (Slot slot = evidence_.episodes->sessions()[session].last; slot != no_slot;) {
      const EpisodeIndex::Place& place = evidence_.episodes->place(slot);
      if (matches || match_->own().has(slot) || weighing_.date_part(place.day) > 0 ||
          (names_only_a_speaker() && weighing_.is_named(place.speaker))) {
        leaders.offer(slot, weighing_.parts_of(slot).sum());
      }
      slot = place.previous;
    }
  }

  /// Squeezes the sum to below 1, and its parts with it.
  [[nodiscard, gnu::cold]] Candidate candidate(const Leaders::Entry& entry) const {
    const double squeeze = 1 / (entry.score + half_way);
    Candidate result{.id = entry.id, .relevance = entry.score * squeeze};
    for (const ScorePart& part : weighing_.parts_of(entry.slot).by_kind()) {
      if (part.value > 0) result.parts.push_back({part.kind, part.value * squeeze});
    }
    return result;
  }

  Field field_;
  Evidence evidence_;
  KeywordMatch* match_;
  Weighing weighing_;
};

}  // namespace

std::vector<Candidate> best_by_evidence(Field field, const Evidence& evidence) {
  return Fusion(field, evidence).best();
}

}  // namespace memory_lab
