#include "core/long_term/index/recall_index.hpp"

#include <algorithm>

#include "core/base/text/words.hpp"
#include "core/long_term/index/episodes/names.hpp"
#include "core/long_term/index/scoring/cosines.hpp"
#include "core/long_term/index/scoring/fusion.hpp"

namespace memory_lab {

void RecallIndex::add(const Memory& memory) {
  const Slot slot = slots_.take(memory.id);
  const Slot session = episodes_.add(slot, memory, slots_.ids());
  terms_.add(slot, session, memory.text, slots_.ids());
  if (session != no_slot) episodes_.lengthen(session, terms_.text(slot).length);
  first_unembedded_ = std::min(first_unembedded_, slot);
}

void RecallIndex::remove(const Memory& memory) {
  const Slot slot = slots_.find(memory.id);
  vectors_.remove(slot);
  episodes_.remove(slot, memory, terms_.text(slot).length);
  terms_.remove(slot, memory.text, slots_.ids());
  slots_.release(slot);
}

Candidates RecallIndex::search(const Query& query) const {
  const Field field{.query = &query, .ids = slots_.ids()};
  if (query.limit == 0 || slots_.size() == 0) return {.method = query.method};

  if (repeated_ && needs_vectors(query.method)) return {query.method, repeated_within(query)};

  std::span<const float> vector;
  if (needs_vectors(query.method)) vector = vectors_.query(text_to_embed(query.text));
  if (vector.empty() && query.method != RecallMethod::keyword) {
    return {RecallMethod::words, best_by_words(field, terms_, dot_products_)};
  }

  Evidence evidence{.terms = &terms_,
                    .episodes = &episodes_,
                    .match = &match_,
                    .time = TimeCue::in(query.text),
                    .asks_for_a_name = asks_for_a_name(query.text)};
  if (!vector.empty()) {
    cosines_.resize(slots_.ids().size());
    vectors_.estimate_cosines(vector, cosines_);
    evidence.cosines = cosines_;
  }
  if (query.method == RecallMethod::meaning) {
    return {query.method, best_by_meaning(field, vectors_, vector, cosines_)};
  }
  match_.run(field, terms_, episodes_);
  return {query.method, best_by_evidence(field, evidence)};
}

std::vector<Candidate> RecallIndex::repeated_within(const Query& query) const {
  std::vector<Candidate> best;
  for (const Candidate& candidate : repeated_.value_or(best)) {
    if (slots_.find(candidate.id) != no_slot && query.admits(candidate.id))
      best.push_back(candidate);
  }
  return best;
}

MemoryId RecallIndex::turn_before(MemoryId id) const {
  const Slot slot = slots_.find(id);
  const Slot previous = slot == no_slot ? no_slot : episodes_.place(slot).previous;
  return previous == no_slot ? MemoryId{} : slots_.ids()[previous];
}

void RecallIndex::use_model(const std::string& model) {
  if (model == vectors_.model()) return;
  vectors_ = VectorIndex(model);
  first_unembedded_ = 0;
}

std::vector<MemoryId> RecallIndex::unembedded(std::size_t most) const {
  std::vector<MemoryId> found;
  for (Slot slot = first_unembedded_; slot < slots_.ids().size() && found.size() < most; ++slot) {
    if (slots_.ids()[slot] != MemoryId{} && !vectors_.has(slot))
      found.push_back(slots_.ids()[slot]);
    if (found.empty()) first_unembedded_ = slot + 1;
  }
  return found;
}

void RecallIndex::put_vector(MemoryId id, std::span<const float> vector) {
  vectors_.put(slots_.find(id), vector);
}

std::string RecallIndex::text_to_embed(std::string_view query) const {
  // People say "I" of themselves. A name would pull the vector towards the greetings that hold it.
  const std::string rest = episodes_.in_first_person(query);
  return content_words(rest).empty() ? std::string(query) : rest;
}

}  // namespace memory_lab
