#include "core/long_term/facts/rewording.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "core/base/text/sentences.hpp"
#include "core/base/text/words.hpp"
#include "core/language/clauses.hpp"
#include "core/language/patterns.hpp"
#include "core/language/values.hpp"
#include "core/long_term/facts/traits.hpp"

namespace memory_lab {
namespace {

std::string as_sentence(std::string_view words) {
  std::string sentence(words);
  if (sentence.front() >= 'a' && sentence.front() <= 'z') sentence.front() -= 'a' - 'A';
  const auto last = static_cast<unsigned char>(sentence.back());
  if (last < 128 && last != '.' && last != '!' && last != '?') sentence += '.';
  return sentence;
}

/// The assertion's clause, without the other values of a list.
std::string own_words(std::string_view text, const Assertions& all, const Assertion& one) {
  const auto in_clause = [&](const Assertion& other) { return other.begin == one.begin; };
  if (std::ranges::count_if(all, in_clause) == 1) {
    return std::string(text.substr(one.begin, one.end - one.begin));
  }
  const std::size_t first_value = std::ranges::find_if(all, in_clause)->value_begin;
  return std::string(text.substr(one.begin, first_value - one.begin)) + one.value;
}

bool reads_as(const std::string& sentence, const Assertion& wanted) {
  const Assertions read = assertions_in(sentence);
  return read.size() == 1 && read[0].begin == 0 && is_among(wanted, read);
}

std::string in_plain_words(const Assertion& one) {
  const std::string owner = one.subject.empty() ? "" : one.subject + "'s ";
  return "My " + owner + one.attribute + (one.negated ? " is not " : " is ") + one.value;
}

void append(std::string& text, const std::string& sentence) {
  if (!text.empty()) text += ' ';
  text += sentence;
}

}  // namespace

std::string as_own_sentence(std::string_view text, const Assertions& all, const Assertion& one) {
  const std::string words = own_words(text, all, one);
  if (one.verb.empty() && one.noun == standing_rule) return as_sentence(words);
  const std::vector<Term> terms = terms_in(text, text);
  std::string subject = contains(terms, "user") ? "The user " : "I ";
  if (!one.subject.empty()) subject = "My " + one.subject + ' ';
  const std::string with_verb = subject + (subject == "I " ? "am " : "is ");
  for (const std::string& start : std::array{subject, with_verb, std::string()}) {
    std::string sentence = as_sentence(start + words);
    if (reads_as(sentence, one)) return sentence;
  }
  return as_sentence(in_plain_words(one));
}

std::string without_assertions(std::string_view text, const Assertions& lost) {
  const Assertions all = assertions_in(text);
  // An assertion that the caller gave has no position in the text, and stands for all of it.
  if (lost.front().end == 0) return "";
  std::string rest;
  for (const std::string_view sentence : sentences_in(text)) {
    const std::vector<Term> terms = terms_in(text, sentence);
    for (const Clause& clause : clauses_in(terms)) {
      bool understood = false;
      for (const Assertion& one : all) {
        if (one.begin != clause.terms.front().begin) continue;
        understood = true;
        const auto is_this = [&](const Assertion& gone) {
          return gone.value_begin == one.value_begin;
        };
        if (std::ranges::none_of(lost, is_this)) append(rest, as_own_sentence(text, all, one));
      }
      const std::string_view words = source_text(text, clause.terms);
      const bool depends_on_lost = starts_with(clause.terms, "which|who|where|when|it|that|not") ||
                                   contains(clause.lead, "because");
      if (!understood && !depends_on_lost && content_words(words).size() > 1) {
        append(rest, as_sentence(words));
      }
    }
  }
  return rest;
}

bool says_only(std::string_view text, const Assertion& assertion) {
  if (assertion.end == 0) return true;
  const std::vector<Term> terms =
      terms_in(text, text.substr(assertion.value_begin, assertion.end - assertion.value_begin));
  const Terms from_value = without_trailing_fillers(terms);
  const std::size_t value_end = assertion.value_begin + assertion.value.size();
  return (from_value.empty() || from_value.back().end <= value_end) &&
         without_assertions(text, {assertion}).empty();
}

}  // namespace memory_lab
