#include "core/model/mock/caveats.hpp"

#include <algorithm>

#include "core/base/text/pieces.hpp"
#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/relative_dates.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {

bool is_about_the_world(const Question& question) {
  const Terms terms = question.terms;
  if (question.topic != Topic::other || !has_key_words(question) || starts_with(terms, "whose") ||
      mentions_companion(at_most(terms, 2)) ||
      contains(terms, "i|me|my|mine|we|us|our|you|your|user|he|his|him|she|her|they|their|them")) {
    return false;
  }
  // A few words, such as "Thesis topic?" and "Which club?", ask about something that was said.
  if (terms.size() <= 3 && !contains(terms, "is|are|was|who|why")) return false;
  // "The" usually points at something in the user's life, unless other words make it general.
  return !contains(terms, "the|it|this|that") || is_plainly_about_the_world(question) ||
         std::ranges::any_of(terms.subspan(1), [](const Term& term) {
           return term.word_shape == WordShape::capital;
         });
}

bool is_plainly_about_the_world(const Question& question) {
  const Terms terms = question.terms;
  const auto is_superlative = [](const Term& term) {
    return term.folded.size() > 5 && term.folded.ends_with("est");
  };
  return (std::ranges::any_of(terms, is_superlative) && !mentions_companion(terms)) ||
         starts_with(terms, "what (is|are) [a|an] * $") ||
         (contains(terms, "of") && !contains(terms, "of the")) ||
         contains(terms,
                  "why|explain|invented|discovered|wrote|painted|won|world|earth|moon|"
                  "sun|sky|weather|universe|president|minister");
}

bool is_about_someone_in(const Question& question, std::span<const Passage> passages) {
  // A student who lives in Peru has not told its capital.
  if (contains(question.terms, "the * of") && !contains(question.terms, "the (job|age|work) of"))
    return false;
  for (const Passage& passage : passages) {
    const std::vector<Term> terms = terms_in(passage.text, passage.text);
    const bool is_about_people = mentions_companion(terms);
    for (const Term& term : terms) {
      const bool may_be_name =
          term.word_shape == WordShape::capital || (is_about_people && is_word(term));
      if (may_be_name && !is_stop_word(term.folded) &&
          std::ranges::count(at_most(question.terms, 12), term.folded, &Term::folded) > 0)
        return true;
    }
  }
  return false;
}

std::string say_when_said(std::span<const UsedSpan> used, std::span<const MockLine> prompt) {
  for (const UsedSpan& span : used) {
    const std::string_view day = prompt[span.line].said_on;
    const std::string_view date = day.empty() ? "" : relative_date_in(span.value);
    if (!date.empty()) return joined({"Note that \"", date, "\" was said on ", day, "."});
  }
  return {};
}

}  // namespace memory_lab
