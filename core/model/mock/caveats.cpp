#include "core/model/mock/caveats.hpp"

#include <algorithm>

#include "core/base/text/pieces.hpp"
#include "core/language/patterns.hpp"
#include "core/language/relative_dates.hpp"
#include "core/model/mock/quotations.hpp"

namespace memory_lab {

bool is_about_the_world(const Question& question) {
  const Terms terms = question.terms;
  if (question.topic != Topic::other || !has_key_words(question) ||
      contains(terms, "i|me|my|mine|we|us|our|you|your|user|he|his|him|she|her|they|their|them")) {
    return false;
  }
  if (!contains(terms, "the|it|this|that")) return true;

  // "The" usually points at something in the user's life, unless other words make it general.
  const auto is_general = [](const Term& term) {
    const bool is_superlative = term.folded.size() > 5 && term.folded.ends_with("est");
    return is_superlative || term.word_shape == WordShape::capital;
  };
  return std::ranges::any_of(terms.subspan(1), is_general) ||
         contains(terms,
                  "of|why|explain|invented|discovered|wrote|painted|won|world|earth|moon|"
                  "sun|sky|weather|universe|president|minister");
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
