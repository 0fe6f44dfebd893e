#include "core/long_term/recall/answers.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/language/answer_checks.hpp"
#include "core/language/evidence.hpp"
#include "core/language/questions.hpp"
#include "core/language/rivalry.hpp"
#include "core/language/slots.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

constexpr double relevance_of_attribute = 0.8;
constexpr double relevance_of_evidence = 0.75;
constexpr double relevance_of_further_evidence = 0.7;

constexpr std::size_t max_questions = 12;
constexpr std::size_t max_question_bytes = 4000;
/// Only this many of the newest facts with a clue are read, so that a common word costs little.
constexpr std::size_t max_facts_per_clue = 20;
constexpr std::size_t max_facts_followed = 4;

class AnswerSearch {
 public:
  AnswerSearch(const Records& store, std::string_view user_id, const Admits& admits)
      : store_(store), user_id_(user_id), admits_(admits) {}

  void answer(const Question& question) {
    const EvidenceScorer evidence(question);
    std::vector<MemoryId> facts;
    if (question.topic == Topic::attribute)
      facts = admitted(topic_key(user_id_, topic_of(question.subject, question.attribute)));
    for (const MemoryId id : facts) add(id, relevance_of_attribute);
    for (const MemoryId id : std::span(facts).last(std::min(facts.size(), max_facts_followed)))
      add_change_to(id, evidence, relevance_of_attribute);
    if (!asks_for_advice(question) && (facts.empty() || asks_for_kind(question)))
      add_evidence(evidence);
  }

  Answers take() { return std::move(answers_); }

 private:
  void add(MemoryId id, double relevance) { answers_[id] = std::max(answers_[id], relevance); }

  [[nodiscard]] std::vector<MemoryId> admitted(Key key) const {
    std::vector<MemoryId> ids = store_.secondary_index().find(key);
    std::erase_if(ids, [&](MemoryId id) { return !admits_(id); });
    return ids;
  }

  /// The facts come oldest first.
  [[nodiscard]] std::vector<MemoryId> facts_with(const Stems& clues) const {
    std::set<MemoryId> found;
    for (const std::string& clue : clues) {
      const std::vector<MemoryId> ids = admitted(clue_key(user_id_, clue));
      for (const MemoryId id : std::span(ids).last(std::min(ids.size(), max_facts_per_clue)))
        found.insert(id);
    }
    return {found.begin(), found.end()};
  }

  [[nodiscard]] const std::string& text_of(MemoryId id) const { return store_.find(id)->text; }

  void add_evidence(const EvidenceScorer& evidence) {
    const std::vector<MemoryId> facts = facts_with(evidence.clues());
    std::vector<int> weights;
    weights.reserve(facts.size());
    for (const MemoryId id : facts)
      weights.push_back(evidence.weight_of(terms_in(text_of(id), text_of(id))));
    double relevance = relevance_of_evidence;
    for (const std::size_t place : strongest_of(weights)) {
      add(facts[place], relevance);
      add_change_to(facts[place], evidence, relevance);
      relevance = relevance_of_further_evidence;
    }
  }

  /// A change that the reader could not follow must reach the prompt beside the old value.
  void add_change_to(MemoryId old, const EvidenceScorer& evidence, double relevance) {
    const std::string& text = text_of(old);
    const Stems topic = evidence.telling_words();
    const std::vector<Statement> stated = statements_in(text);
    const std::vector<MemoryId> facts = facts_with({change_clue});
    for (auto id = facts.rbegin(); id != facts.rend() && *id > old; ++id) {
      const auto is_changed = [&](const Statement& one) { return may_change(text_of(*id), one); };
      if (std::ranges::any_of(stated, is_changed) || may_change(text_of(*id), text, topic))
        return add(*id, relevance);
    }
  }

  const Records& store_;
  std::string_view user_id_;
  const Admits& admits_;
  Answers answers_;
};

}  // namespace

Answers answers_to(std::string_view query, const Records& store, std::string_view user_id,
                   const Admits& admits) {
  if (!store.holds_facts() || query.size() > max_question_bytes) return {};
  AnswerSearch search(store, user_id, admits);
  for (const Question& question : questions_in(query, max_questions)) search.answer(question);
  return search.take();
}

}  // namespace memory_lab
