#include "core/experiments/diagnosis/evidence.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <utility>

#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/questions.hpp"
#include "core/language/slots.hpp"
#include "core/language/values.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/model/mock/mock_model.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_parts = 12;
constexpr std::size_t max_hints = 3;
/// The mock reads the question once for each part, so a long one is cut.
constexpr std::size_t max_question_bytes = 400;

/// Scores how well a proposition fits a question: by its attribute first, then by whether the mock
/// would use it in its reply, and then by its words.
class Fit {
 public:
  explicit Fit(std::string_view question)
      : question_(clip_bytes(question, max_question_bytes)), stems_(stems_in(question)) {
    for (const Question& asked : questions_in(question, max_parts)) {
      if (asked.topic == Topic::attribute) topics_.insert(topic_of(asked.subject, asked.attribute));
    }
  }

  [[nodiscard]] std::size_t of(const Proposition& said) const {
    const auto& assertion = said.assertion;
    if (assertion && topics_.contains(topic_of(assertion->subject, assertion->attribute))) {
      return 2 * (stems_.size() + 1);
    }
    const auto is_asked = [&](const std::string& stem) { return stems_.contains(stem); };
    const std::array prompt{MockLine{.source = LineSource::memory, .text = said.words},
                            MockLine{.text = question_}};
    const bool is_used = std::ranges::count(mock_reply(prompt).used, 0U, &UsedSpan::line) > 0;
    return (is_used ? stems_.size() + 1 : 0) +
           static_cast<std::size_t>(std::ranges::count_if(said.stems, is_asked));
  }

 private:
  std::string_view question_;
  Stems stems_;
  std::set<std::string> topics_;
};

std::vector<Proposition> parts_of(std::string_view sentence) {
  std::vector<Proposition> parts = propositions_in(sentence);
  if (parts.empty()) parts.push_back(proposition_from(sentence));
  return parts;
}

/// The store may hold the sentence alone or the whole that it came from, so both give words.
std::vector<std::string> hints_for(const std::string& sentence, std::string_view whole,
                                   const std::vector<Proposition>& parts) {
  std::vector<std::string> hints;
  std::string value;
  for (const std::string& word : content_words(joined({sentence, " ", whole}))) {
    if (hints.size() == max_hints) break;
    if (word == the_user || is_only_filler(terms_in(word, word)) ||
        std::ranges::count(hints, word) > 0)
      continue;
    const Stems stems = stems_in(word);
    const auto has_as_value = [&](const Proposition& part) {
      return !stems.empty() && part.value.contains(*stems.begin());
    };
    if (std::ranges::none_of(parts, has_as_value)) {
      hints.push_back(word);
    } else if (value.empty()) {
      value = word;
    }
  }
  if (!value.empty()) hints.push_back(value);
  return hints;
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
    evidence.push_back({part, sentence, hints_for(sentence, chosen, parts)});
  }
  return evidence;
}

}  // namespace memory_lab
