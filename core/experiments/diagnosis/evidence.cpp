#include "core/experiments/diagnosis/evidence.hpp"

#include <algorithm>

#include "core/base/text/sentences.hpp"
#include "core/base/text/words.hpp"
#include "core/language/statements.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

/// Whether the word is in the list. "Lives" counts as "live", because a summary may use the third
/// person.
bool is_among(const std::string& word, const std::vector<std::string>& words) {
  return std::ranges::any_of(
      words, [&](const std::string& other) { return other == word || other == word + 's'; });
}

}  // namespace

Evidence::Evidence(std::string_view said, std::string_view question) {
  const std::vector<std::string> asked = content_words(question);
  double best = 0;
  for (const std::string_view sentence : sentences_in(said)) {
    const std::vector<std::string> words = content_words(sentence);
    double score = specificity_of(sentence, !statements_in(sentence).empty());
    for (const std::string& word : asked) score += is_among(word, words) ? 100 : 0;
    if (score <= best) continue;
    best = score;
    sentence_ = without_asides(sentence);
  }
  words_ = content_words(sentence_);
}

bool Evidence::is_in(std::string_view text) const {
  if (words_.empty()) return text.find(sentence_) != std::string_view::npos;
  const std::vector<std::string> words = content_words(text);
  const auto is_present = [&](const std::string& word) { return is_among(word, words); };
  if (std::ranges::all_of(words_, is_present)) return true;
  if (std::ranges::none_of(words_, is_present)) return false;

  const std::vector<Statement> wanted = statements_in(sentence_);
  const std::vector<Statement> found = statements_in(text);
  return !wanted.empty() && std::ranges::all_of(wanted, [&](const Statement& one) {
    return std::ranges::any_of(found, [&](const Statement& other) {
      return one.subject == other.subject && one.attribute == other.attribute &&
             one.value == other.value && one.negated == other.negated;
    });
  });
}

}  // namespace memory_lab
