#include "core/long_term/index/scoring/keyword_match.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

/// In a conversation, a speaker's name appears mostly in greetings, so it counts for little.
constexpr float speaker_name_weight = 0.1F;

// A reply seldom repeats the words of its question, so a match counts most for the turns after it.
constexpr float share_of_next = 0.8F;
constexpr float share_of_second_next = 0.6F;
constexpr float share_of_previous = 0.5F;
constexpr float share_of_second_previous = 0.4F;

/// The best match counts as a full match only if it earns this share of the query's total IDF.
/// Otherwise a single common word would look like a perfect answer.
constexpr float min_full_share = 0.3F;

}  // namespace

KeywordMatch::KeywordMatch(CandidateFilter filter, const TermIndex& terms,
                           const EpisodeIndex& episodes)
    : terms_(terms),
      episodes_(episodes),
      row_count_(filter.ids.size()),
      memories_(row_count_),
      sessions_(episodes.sessions().size()) {
  float total_idf = 0;
  std::set<std::string> seen;
  Accumulators<std::uint32_t> session_frequencies(episodes.sessions().size());
  for (const std::string& word : search_words(filter.query->text)) {
    const auto [term, is_new] = seen.insert(term_of(word));
    if (!is_new) continue;

    const std::span<const Row> speakers = episodes.speakers_called(word);
    const bool is_name = !speakers.empty();
    if (named_speakers_.empty()) named_speakers_ = speakers;
    if (is_name && speakers.front() != named_speakers_.front()) names_other_speakers_ = true;

    const TermIndex::Term* indexed = terms.find_term(*term);
    const Bm25 bm25(indexed == nullptr ? 0 : indexed->document_frequency, terms.size(),
                    terms.total_length());
    if (!is_name) total_idf += bm25.idf();
    if (indexed == nullptr) continue;

    query_terms_.push_back(
        {.word = word, .indexed = indexed, .bm25 = bm25, .is_speaker_name = is_name});
    session_frequencies.clear();
    score_memories(query_terms_.back(), session_frequencies);
    if (!is_name) score_sessions(session_frequencies);
  }
  find_full_scores(filter, total_idf);
}

float KeywordMatch::score(const QueryTerm& term, Posting posting) const {
  const std::uint32_t length = std::min(terms_.document(posting.row).length, max_bm25_count);
  const bool is_greeting = term.is_speaker_name && episodes_.turn(posting.row).is_episode();
  return term.bm25.score(posting.term_frequency, length) * (is_greeting ? speaker_name_weight : 1);
}

void KeywordMatch::score_memories(const QueryTerm& term,
                                  Accumulators<std::uint32_t>& session_frequencies) {
  for (const TermIndex::Word* word : term.indexed->words) {
    const float weight = spelling_weight(term.word, word->text);
    for (const Posting posting : word->postings) {
      if (posting.term_frequency == 0) continue;
      float& total = memories_.update(posting.row);
      total += weight * score(term, posting);

      const Row session_row = episodes_.turn(posting.row).session;
      if (session_row == no_row) continue;
      session_frequencies.update(session_row) += posting.term_frequency;
      SessionScore& session = sessions_.update(session_row);
      if (total > session.best_turn_score) {
        session.best_turn = posting.row;
        session.best_turn_score = total;
      }
    }
  }
}

void KeywordMatch::score_sessions(const Accumulators<std::uint32_t>& session_frequencies) {
  const Bm25 bm25(session_frequencies.rows().size(), episodes_.session_count(),
                  episodes_.total_length());
  for (const Row row : session_frequencies.rows()) {
    const std::uint32_t length = episodes_.sessions()[row].length;
    sessions_.update(row).score += bm25.score(session_frequencies[row], length);
    matches_a_session_ = true;
  }
}

// Only what the filter admits can be the best match, so another user's memory never sets the scale.
void KeywordMatch::find_full_scores(CandidateFilter filter, float total_idf) {
  constexpr float epsilon = 1e-6F;
  full_score_ = std::max(min_full_share * total_idf, epsilon);
  for (const Row row : memories_.rows()) {
    if (memories_[row] > full_score_ && filter.admits(row)) full_score_ = memories_[row];
  }
  full_session_score_ = epsilon;
  for (const Row session : sessions_.rows()) {
    if (sessions_[session].score <= full_session_score_) continue;
    Row turn = episodes_.sessions()[session].last_turn;
    while (turn != no_row && !filter.admits(turn)) turn = episodes_.turn(turn).previous;
    if (turn != no_row) full_session_score_ = sessions_[session].score;
  }
}

std::vector<float> KeywordMatch::context_scores(std::span<const Row> sessions) const {
  if (sessions.empty()) return {};
  std::vector<bool> is_wanted(episodes_.sessions().size());
  for (const Row session : sessions) is_wanted[session] = true;

  std::vector<float> scores(row_count_);
  Accumulators<float> best(row_count_);
  for (const QueryTerm& term : query_terms_) {
    for (const TermIndex::Word* word : term.indexed->words) {
      const float weight = spelling_weight(term.word, word->text);
      for (const Posting posting : word->postings) {
        const Row session = episodes_.turn(posting.row).session;
        if (session == no_row || !is_wanted[session]) continue;
        share_with_neighbours(term, posting.row, weight * score(term, posting), best);
      }
    }
    for (const Row row : best.rows()) scores[row] += best[row];
    best.clear();
  }
  return scores;
}

void KeywordMatch::share_with_neighbours(const QueryTerm& term, Row row, float own,
                                         Accumulators<float>& best) const {
  const auto raise = [&](Row turn, float share) {
    if (turn != no_row && share * own > best[turn]) best.update(turn) = share * own;
  };
  raise(row, 1);
  if (term.is_speaker_name) return;
  const Row next = episodes_.next(row);
  const Row previous = episodes_.previous(row);
  raise(next, share_of_next);
  raise(episodes_.next(next), share_of_second_next);
  raise(previous, share_of_previous);
  raise(episodes_.previous(previous), share_of_second_previous);
}

}  // namespace memory_lab
