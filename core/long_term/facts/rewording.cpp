#include "core/long_term/facts/rewording.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/base/text/words.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/clauses.hpp"
#include "core/language/patterns.hpp"
#include "core/language/values.hpp"
#include "core/long_term/facts/traits.hpp"

namespace memory_lab {
namespace {

/// The assertion's clause, without the other values of a list.
std::string own_words(std::string_view text, const Assertions& all, const Assertion& one) {
  const auto in_clause = [&](const Assertion& other) { return other.begin == one.begin; };
  const auto is_other_value = [&](const Assertion& other) {
    return in_clause(other) && other.value_begin != one.value_begin;
  };
  if (!one.is_believed() || std::ranges::none_of(all, is_other_value)) {
    return std::string(text.substr(one.begin, one.end - one.begin));
  }
  const std::size_t first_value = std::ranges::find_if(all, in_clause)->value_begin;
  return std::string(text.substr(one.begin, first_value - one.begin)) + one.value;
}

/// Whether the sentence says this and nothing else. "I quit Latin" has two readings of one value.
bool reads_as(const std::string& sentence, const Assertion& wanted) {
  const Assertions read = assertions_in(sentence);
  const auto is_same = [&](const Assertion& one) {
    return one.begin == 0 && one.comparable_value == wanted.comparable_value;
  };
  return std::ranges::all_of(read, is_same) && is_among(wanted, read);
}

/// Words the assertion anew, for when the user's clause cannot stand alone.
std::string in_plain_words(const Assertion& one) {
  const std::string owner = one.subject.empty() ? "" : one.subject + "'s ";
  if (!one.noun.empty() || !one.subject.empty()) {
    const std::string_view noun = one.noun.empty() ? one.attribute : one.noun;
    const bool plural = one.verb == "are" || one.verb == "enjoy" || one.verb == "dislike";
    return joined(
        {"My ", owner, noun, plural ? " are " : " is ", one.negated ? "not " : "", one.value});
  }
  const std::string_view verb = one.verb.empty() ? one.attribute : one.verb;
  if (verb.starts_with("be"))
    return joined({one.negated ? "I am not" : "I am", verb.substr(2), " ", one.value});
  return joined({one.negated ? "I do not " : "I ", verb, " ", one.value});
}

void append(std::string& text, const std::string& sentence) {
  if (text.ends_with(sentence)) return;
  if (!text.empty()) text += ' ';
  text += sentence;
}

}  // namespace

std::string as_sentence(std::string_view words) {
  std::string sentence(words.substr(0, words.find_last_not_of(" ,;:") + 1));
  if (sentence.empty()) return sentence;
  if (sentence.front() >= 'a' && sentence.front() <= 'z') sentence.front() -= 'a' - 'A';
  const std::size_t before_quote = sentence.find_last_not_of('"');
  const auto last =
      static_cast<unsigned char>(sentence[before_quote == sentence.npos ? 0 : before_quote]);
  const bool ends_in_smiley = last == ')' && !holds(sentence, "(");
  if (last < 128 && last != '.' && last != '!' && last != '?' && !ends_in_smiley) sentence += '.';
  return sentence;
}

std::optional<std::string> in_own_words(std::string_view text, const Assertions& all,
                                        const Assertion& one) {
  const std::string words = own_words(text, all, one);
  if (one.verb.empty() && one.noun == standing_rule) return as_sentence(words);
  std::string subject = contains(terms_in(text, text), "[the] user") ? "The user" : "I";
  if (!one.subject.empty()) subject = "My " + one.subject;
  const std::vector<Term> terms = terms_in(words, words);

  std::vector<std::string> candidates{words};
  if (starts_with(terms, "he|she|it|they|his|her|its|their")) {
    const std::string_view ending = starts_with(terms, "his|her|its|their") ? "'s" : "";
    const bool is_contracted = starts_with(terms, "* is") && terms[0].end == terms[1].begin;
    candidates = {joined(
        {subject, is_contracted ? " is" : ending, words.substr(terms[is_contracted ? 1 : 0].end)})};
  } else if (one.is_believed() && starts_with(terms, "(i am|we are) [now] in")) {
    // By itself, "I'm in Porto now" would not say that Porto is the user's home.
    candidates.push_back(in_plain_words(one));
  } else if (!starts_with(terms, "i|we|my|our|[the] user|not")) {
    candidates = {subject + ' ' + words, subject + (subject == "I" ? " am " : " is ") + words,
                  words};
  }
  for (const std::string& candidate : candidates) {
    std::string sentence = as_sentence(candidate);
    if (reads_as(sentence, one)) return sentence;
  }
  return std::nullopt;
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
        if (std::ranges::any_of(lost, is_this)) continue;
        // An unsure clause has no wording but its own.
        const std::string fallback =
            one.is_believed() ? in_plain_words(one) : std::string(source_text(text, clause.terms));
        append(rest, in_own_words(text, all, one).value_or(as_sentence(fallback)));
      }
      const std::string_view words = source_text(text, clause.terms);
      const bool depends_on_lost = starts_with(clause.terms, "which|who|where|when|it|that|not") ||
                                   contains(clause.lead, "because");
      if (!understood && !depends_on_lost && !holds_correction(terms) &&
          content_words(words).size() > 1) {
        append(rest, as_sentence(words));
      }
    }
  }
  return rest;
}

bool may_lend_noun(const Assertion& item, const Assertions& all) {
  const auto is_bare_item_before = [&](const Assertion& other) {
    return other.begin == item.begin && other.value_begin < item.value_begin &&
           !holds(other.value, " ");
  };
  return holds(item.value, " ") && std::ranges::any_of(all, is_bare_item_before);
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
