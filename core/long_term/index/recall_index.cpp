#include "core/long_term/index/recall_index.hpp"

#include <algorithm>

#include "core/base/text/words.hpp"
#include "core/long_term/index/episodes/names.hpp"
#include "core/long_term/index/scoring/cosines.hpp"
#include "core/long_term/index/scoring/fusion.hpp"

namespace memory_lab {

Row RecallIndex::add(const Memory& memory) {
  const Row row = rows_.insert(memory.id);
  terms_.add(row, memory.text, rows_.ids());
  episodes_.add(row, memory, rows_.ids());
  first_unembedded_ = std::min(first_unembedded_, row);
  return row;
}

void RecallIndex::remove(const Memory& memory) {
  const Row row = row_of(memory.id);
  vectors_.remove(row);
  episodes_.remove(row, memory);
  terms_.remove(row, memory.text, rows_.ids());
  rows_.erase(memory.id);
}

Candidates RecallIndex::search(const Query& query) const {
  using enum RecallMethod;
  if (query.limit == 0 || rows_.size() == 0) return {.method = query.method};
  if (recorded_answer_ && needs_vectors(query.method)) {
    return {query.method, recorded_answer_to(query)};
  }

  const CandidateFilter filter{.query = &query, .ids = rows_.ids()};
  std::span<const float> vector;
  if (needs_vectors(query.method)) vector = vectors_.query(text_to_embed(query.text));
  // A method that needs the query's vector falls back to `words` without it.
  if (vector.empty() && query.method != keyword) return {words, best_by_words(filter, terms_)};
  if (query.method == meaning) return {meaning, best_by_meaning(filter, vectors_, vector)};

  std::vector<float> cosines;
  if (query.method == hybrid) cosines = vectors_.estimate_cosines(vector, rows_.ids().size());
  const KeywordMatch match(filter, terms_, episodes_);
  const Signals signals{.terms = terms_,
                        .episodes = episodes_,
                        .match = match,
                        .date = QueryDate::parse(query.text),
                        .asks_for_a_name = asks_for_a_name(query.text),
                        .cosines = cosines};
  return {query.method, best_by_fusion(filter, signals)};
}

std::vector<Candidate> RecallIndex::recorded_answer_to(const Query& query) const {
  std::vector<Candidate> best = *recorded_answer_;
  std::erase_if(best, [&](const Candidate& candidate) {
    return row_of(candidate.id) == no_row || !query.admits(candidate.id);
  });
  return best;
}

std::set<MemoryId> RecallIndex::with_rarest_term(const std::set<std::string>& terms) const {
  const TermIndex::Term* rarest = nullptr;
  for (const std::string& name : terms) {
    const TermIndex::Term* term = terms_.find_term(name);
    if (term == nullptr) return {};
    if (rarest == nullptr || term->document_frequency < rarest->document_frequency) rarest = term;
  }
  std::set<MemoryId> found;
  if (rarest == nullptr) return found;
  for (const TermIndex::Word* word : rarest->words) {
    for (const Posting& posting : word->postings) found.insert(rows_.ids()[posting.row]);
  }
  return found;
}

MemoryId RecallIndex::turn_before(MemoryId id) const {
  const Row previous = episodes_.previous(row_of(id));
  return previous == no_row ? MemoryId{} : rows_.ids()[previous];
}

void RecallIndex::use_model(const std::string& model) {
  if (model == vectors_.model()) return;
  vectors_ = VectorIndex(model);
  first_unembedded_ = 0;
}

std::vector<MemoryId> RecallIndex::unembedded(std::size_t limit) const {
  std::vector<MemoryId> found;
  for (Row row = first_unembedded_; row < rows_.ids().size() && found.size() < limit; ++row) {
    if (rows_.ids()[row] != MemoryId{} && !vectors_.has(row)) found.push_back(rows_.ids()[row]);
    if (found.empty()) first_unembedded_ = row + 1;
  }
  return found;
}

void RecallIndex::put_vector(MemoryId id, std::span<const float> vector) {
  vectors_.put(row_of(id), vector);
}

std::string RecallIndex::text_to_embed(std::string_view query) const {
  // Speakers call themselves "I". A name would pull the vector towards the greetings that use it.
  const std::string rest = episodes_.in_first_person(query);
  return content_words(rest).empty() ? std::string(query) : rest;
}

}  // namespace memory_lab
