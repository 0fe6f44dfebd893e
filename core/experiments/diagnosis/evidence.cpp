#include "core/experiments/diagnosis/evidence.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/language/questions.hpp"
#include "core/language/slots.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_parts = 12;

/// Scores how well a proposition fits a question: by its attribute first, and then by its words.
class Fit {
 public:
  explicit Fit(std::string_view question) : stems_(stems_in(question)) {
    for (const Question& asked : questions_in(question, max_parts)) {
      if (asked.topic == Topic::attribute) topics_.insert(topic_of(asked.subject, asked.attribute));
    }
  }

  [[nodiscard]] std::size_t of(const Proposition& said) const {
    const auto& assertion = said.assertion;
    if (assertion && topics_.contains(topic_of(assertion->subject, assertion->attribute))) {
      return stems_.size() + 1;
    }
    const auto is_asked = [&](const std::string& stem) { return stems_.contains(stem); };
    return static_cast<std::size_t>(std::ranges::count_if(said.stems, is_asked));
  }

 private:
  Stems stems_;
  std::set<std::string> topics_;
};

std::vector<Proposition> parts_of(std::string_view sentence) {
  std::vector<Proposition> parts = propositions_in(sentence);
  if (parts.empty()) parts.push_back(proposition_from(sentence));
  return parts;
}

}  // namespace

std::vector<Evidence> evidence_in(std::string_view said, std::string_view question) {
  const Fit fit(question);
  std::string_view chosen = said;
  std::pair<std::size_t, double> best;
  for (const std::string_view sentence : sentences_in(said)) {
    for (const double specificity = specificity_of(sentence, !statements_in(sentence).empty());
         const Proposition& part : parts_of(sentence)) {
      const std::pair score(fit.of(part), specificity);
      if (score <= best) continue;
      best = score;
      chosen = sentence;
    }
  }

  const std::vector<Proposition> parts = parts_of(chosen);
  const Assertions assertions = assertions_in(chosen);
  std::vector<Evidence> evidence;
  for (const Proposition& part : parts) {
    if (fit.of(part) < best.first || evidence.size() == max_parts) continue;
    std::string sentence = part.words;
    if (parts.size() == 1) {
      sentence = without_asides(chosen);
    } else if (part.assertion) {
      sentence = in_own_words(chosen, assertions, *part.assertion).value_or(std::string(chosen));
    }
    evidence.push_back({part, std::move(sentence)});
  }
  return evidence;
}

}  // namespace memory_lab
