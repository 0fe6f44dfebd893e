#include "core/long_term/index/scoring/keyword_match.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "core/long_term/index/episodes/nicknames.hpp"
#include "core/long_term/index/episodes/topics.hpp"
#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

// In an episode, three kinds of word count for less than the others. A speaker's name appears
// mostly in greetings. topics.hpp describes the other two kinds.
constexpr float speaker_name_share = 0.1F;
constexpr float framing_share = 0.3F;
constexpr float example_share = 0.7F;

/// The best match counts as a full match only if it earns this share of the query's total IDF.
/// Otherwise a single common word would look like a perfect answer.
constexpr float min_full_share = 0.3F;

constexpr std::size_t max_terms = std::numeric_limits<TermSet>::digits;

struct QueryTerm {
  /// The word as the query spells it.
  const std::string* word = nullptr;
  const TermIndex::Term* indexed = nullptr;
  TermSet bit = 0;
  float episode_share = 1;
};

}  // namespace

KeywordMatch::KeywordMatch(CandidateFilter filter, const TermIndex& terms,
                           const EpisodeIndex& episodes)
    : terms_(terms), episodes_(episodes), memories_(filter.ids.size()) {
  float total_idf = 0;
  std::set<std::string> query_terms;
  std::multimap<std::uint32_t, QueryTerm> rarest_first;
  const std::vector<std::string> words = search_words(filter.query->text);
  for (const std::string& word : words) {
    const auto [term, is_new] = query_terms.insert(term_of(word));
    if (!is_new) continue;

    const TermIndex::Term* indexed = terms.find_term(*term);
    const bool is_name = read_name(word, indexed);
    const float idf = idf_of(indexed);
    if (!is_name) total_idf += idf;
    if (indexed == nullptr) continue;
    QueryTerm found{.word = &word, .indexed = indexed, .episode_share = speaker_name_share};
    if (!is_name) {
      found.episode_share = frames_a_question(*term) ? framing_share : 1;
      found.bit = add_term(found.episode_share * idf);
    }
    rarest_first.emplace(indexed->document_frequency, found);
  }
  // The best matches are then listed first, so a search for the top k soon rules out the rest.
  for (const auto& [frequency, term] : rarest_first) {
    match_term(*term.word, *term.indexed, term.bit, term.episode_share);
  }
  match_topics(query_terms);

  constexpr float epsilon = 1e-6F;
  full_score_ = min_full_score_ = std::max(min_full_share * total_idf, epsilon);
  // Only what the filter admits can be the best match, so another user's memory sets no scale.
  for (const Row row : memories_.rows()) {
    if (memories_[row].bm25 > full_score_ && filter.admits(row)) full_score_ = memories_[row].bm25;
  }
}

bool KeywordMatch::read_name(const std::string& word, const TermIndex::Term* term) {
  std::span<const Row> speakers = episodes_.speakers_called(word);
  Row greeted = no_row;
  if (speakers.empty() && term != nullptr) {
    const auto form = std::ranges::find(term->words, word, &TermIndex::Word::text);
    if (form != term->words.end()) greeted = speaker_greeted_as(**form, episodes_);
    if (greeted != no_row) speakers = {&greeted, 1};
  }
  if (speakers.empty()) return false;
  if (named_speakers_.empty()) named_speakers_.assign(speakers.begin(), speakers.end());
  if (!is_named(speakers.front())) names_other_speakers_ = true;
  return true;
}

bool KeywordMatch::is_named(Row speaker) const {
  return std::ranges::find(named_speakers_, speaker) != named_speakers_.end();
}

TermSet KeywordMatch::add_term(float weight) {
  if (term_weights_.size() == max_terms) return 0;
  term_weights_.push_back(weight);
  return TermSet{1} << (term_weights_.size() - 1);
}

Bm25 KeywordMatch::bm25_for(std::size_t document_frequency) const {
  return {document_frequency, terms_.size(), terms_.total_length()};
}

float KeywordMatch::idf_of(const TermIndex::Term* term) const {
  return bm25_for(term == nullptr ? 0 : term->document_frequency).idf();
}

std::uint32_t KeywordMatch::length_of(Row row) const {
  return std::min(terms_.document(row).length, max_bm25_count);
}

void KeywordMatch::match_term(const std::string& word, const TermIndex::Term& term, TermSet bit,
                              float episode_share) {
  const Bm25 bm25 = bm25_for(term.document_frequency);
  for (const TermIndex::Word* form : term.words) {
    const float weight = spelling_weight(word, form->text);
    for (const Posting posting : form->postings) {
      if (posting.term_frequency == 0) continue;
      float score = weight * bm25.score(posting.term_frequency, length_of(posting.row));
      if (episode_share < 1 && episodes_.turn(posting.row).is_episode()) score *= episode_share;
      Match& match = memories_.update(posting.row);
      match.bm25 += score;
      match.terms |= bit;
    }
  }
}

void KeywordMatch::match_topics(const std::set<std::string>& query_terms) {
  std::vector<const std::vector<std::string>*> matched;
  for (const std::string& term : query_terms) {
    const std::vector<std::string>* examples = examples_of(term);
    if (examples == nullptr || std::ranges::count(matched, examples) > 0) continue;
    if (term_weights_.size() == max_terms) return;
    matched.push_back(examples);

    const TermSet bit = TermSet{1} << term_weights_.size();
    std::vector<Row> rows;
    for (const std::string& example : *examples) {
      if (!query_terms.contains(example)) mark_episodes(terms_.find_term(example), bit, rows);
    }
    if (rows.empty()) continue;

    // An example never counts as rarer than the name of its topic.
    const Bm25 bm25 = bm25_for(rows.size());
    const float weight = example_share * std::min(bm25.idf(), idf_of(terms_.find_term(term)));
    add_term(weight);
    for (const Row row : rows) {
      memories_.update(row).bm25 += weight / bm25.idf() * bm25.score(1, length_of(row));
    }
  }
}

void KeywordMatch::mark_episodes(const TermIndex::Term* term, TermSet bit, std::vector<Row>& rows) {
  if (term == nullptr) return;
  for (const TermIndex::Word* form : term->words) {
    for (const Posting posting : form->postings) {
      const Row row = posting.row;
      if ((memories_[row].terms & bit) != 0 || !episodes_.turn(row).is_episode()) continue;
      memories_.update(row).terms |= bit;
      rows.push_back(row);
    }
  }
}

}  // namespace memory_lab
