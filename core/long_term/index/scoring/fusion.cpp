#include "core/long_term/index/scoring/fusion.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace memory_lab {
namespace {

/// The sum of features that becomes a relevance of one half.
constexpr double half_saturation = 4;

/// In a store with at most this many sessions, no session is pruned.
constexpr std::size_t max_unpruned_sessions = 64;

/// Pruning keeps one session for each hit that is wanted, and this many more.
constexpr std::size_t extra_sessions = 12;

/// Whether a speaker's name is all that the query has in common with the episodes.
bool matches_only_a_speaker(const KeywordMatch& match) {
  return !match.named_speakers().empty() && !match.matches_a_session();
}

/// Returns up to `count` sessions, those with the best estimated scores. A session is represented
/// by its best turn, or by its last turn if only its date matches.
std::vector<Row> best_sessions(CandidateFilter filter, const Signals& signals,
                               const LinearModel& model, std::size_t count) {
  const EpisodeIndex& episodes = signals.episodes;
  TopK best(filter, count);
  for (Row row = 0; row < episodes.sessions().size(); ++row) {
    const KeywordMatch::SessionScore& session = signals.match.sessions()[row];
    const Row turn =
        session.best_turn == no_row ? episodes.sessions()[row].last_turn : session.best_turn;
    if (turn == no_row) continue;
    const float estimate = model.estimate(session) + model.date_part(episodes.turn(turn).day);
    if (estimate > 0) best.push(turn, estimate);
  }
  std::vector<Row> sessions;
  for (const TopK::Entry& entry : std::move(best).sorted()) {
    sessions.push_back(episodes.turn(entry.row).session);
  }
  return sessions;
}

/// Returns the sessions whose turns are worth scoring.
std::vector<Row> select_sessions(CandidateFilter filter, const Signals& signals,
                                 const LinearModel& model) {
  const bool needs_all = signals.is_hybrid() || matches_only_a_speaker(signals.match);
  const std::size_t count = signals.episodes.session_count();
  const std::size_t wanted = extra_sessions + std::min(filter.query->limit, count);
  if (!needs_all && count > std::max(wanted, max_unpruned_sessions)) {
    std::vector<Row> best = best_sessions(filter, signals, model, wanted);
    // If there are too few, the filter may have refused the best turns of sessions that still
    // count.
    if (best.size() == wanted) return best;
  }
  if (needs_all || signals.date.names_date()) {
    std::vector<Row> all(signals.episodes.sessions().size());
    std::iota(all.begin(), all.end(), Row{0});
    return all;
  }
  const std::span<const Row> matching = signals.match.sessions().rows();
  return {matching.begin(), matching.end()};
}

/// Whether the query gives any reason to return this turn. The prior alone is not enough.
bool is_related(Row row, const Signals& signals, const LinearModel& model) {
  const KeywordMatch& match = signals.match;
  const EpisodeIndex::Turn& turn = signals.episodes.turn(row);
  return match.sessions()[turn.session].score > 0 || match.memories().contains(row) ||
         model.date_part(turn.day) > 0 ||
         (matches_only_a_speaker(match) && model.is_named(turn.speaker));
}

/// Scales the sum to below 1, and its parts with it.
Candidate to_candidate(const TopK::Entry& entry, const LinearModel::Parts& parts) {
  const double scale = 1 / (entry.score + half_saturation);
  Candidate candidate{.id = entry.id, .relevance = entry.score * scale};
  for (const ScorePart& part : parts.by_kind()) {
    if (part.value > 0) candidate.parts.push_back({part.kind, part.value * scale});
  }
  return candidate;
}

}  // namespace

std::vector<Candidate> best_by_fusion(CandidateFilter filter, const Signals& signals) {
  const EpisodeIndex& episodes = signals.episodes;
  const LinearModel model(signals);
  const std::vector<Row> sessions = select_sessions(filter, signals, model);
  const std::vector<float> context = signals.match.context_scores(sessions);

  TopK best(filter, filter.query->limit);
  if (signals.is_hybrid()) {
    for (Row row = 0; row < filter.ids.size(); ++row)
      best.push(row, model.score(row, context).sum());
  } else {
    for (const Row session : sessions) {
      const Row last = episodes.sessions()[session].last_turn;
      for (Row row = last; row != no_row; row = episodes.previous(row)) {
        if (is_related(row, signals, model)) best.push(row, model.score(row, context).sum());
      }
    }
    const Accumulators<float>& matches = signals.match.memories();
    for (const Row row : matches.rows()) {
      if (!episodes.turn(row).is_episode())
        best.push(row, model.standalone_words_part(matches[row]));
    }
  }

  std::vector<Candidate> candidates;
  for (const TopK::Entry& entry : std::move(best).sorted()) {
    candidates.push_back(to_candidate(entry, model.score(entry.row, context)));
  }
  return candidates;
}

}  // namespace memory_lab
