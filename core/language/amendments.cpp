#include "core/language/amendments.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/clauses.hpp"
#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/questions.hpp"
#include "core/language/rivalry.hpp"
#include "core/language/statements.hpp"
#include "core/language/values.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

std::vector<Term> own_terms(std::string_view message) {
  std::vector<Term> terms;
  for (const std::string_view sentence : own_sentences(message)) {
    for (Term& term : terms_in(message, sentence)) terms.push_back(std::move(term));
  }
  return terms;
}

/// Whether the clause says what its value is a value of, as "three hives" and "my room is 204" do.
bool labels_value(const Clause& clause) {
  const Terms terms = clause.terms;
  const auto value = std::ranges::find_if(
      terms, [](const Term& term) { return sort_of({&term, 1}) <= ValueSort::number; });
  if (value == terms.end()) return false;
  const auto is_label = [](const Term& term) {
    const Terms word(&term, 1);
    return sort_of(word) == ValueSort::other && !key_words(word).empty() && !signals_change(word) &&
           !is_only_filler(word);
  };
  const bool is_counted = sort_of({value, value + 1}) == ValueSort::number &&
                          ((value + 1 != terms.end() && is_label(value[1])) ||
                           (value != terms.begin() && is_label(value[-1])));
  return is_counted ||
         (!contains(terms, word_classes::pronoun) && std::any_of(terms.begin(), value, is_label));
}

/// Returns the correction as one sentence, so that it cannot be separated from what it doubts.
std::string as_one_sentence(std::string_view words) {
  std::string sentence = one_line(without_closing_marks(words));
  for (std::size_t at = 0; at + 1 < sentence.size(); ++at) {
    if ((sentence[at] == '.' || sentence[at] == '!') && sentence[at + 1] == ' ') sentence[at] = ',';
  }
  return sentence;
}

}  // namespace

std::string_view without_closing_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \n.!,-") + 1);
}

bool says_something(std::string_view text) {
  return std::ranges::any_of(
             own_sentences(text),
             [&](std::string_view sentence) {
               const std::vector<Term> terms = terms_in(text, sentence);
               return std::ranges::any_of(clauses_in(terms), [](const Clause& clause) {
                 return clause.mood == Mood::asserted &&
                        (clause.terms.size() > 3 || starts_with(clause.terms, "i * *") ||
                         std::ranges::any_of(clause.terms, is_number));
               });
             }) ||
         !statements_in(text).empty();
}

bool may_be_about(std::string_view correction, std::string_view earlier) {
  return follows_up(correction, earlier) ||
         has_rival_value(own_terms(correction), own_terms(earlier), true);
}

void cast_doubt(std::string& message, std::string_view correction) {
  const std::string original = message;
  const std::vector<std::string_view> sentences = own_sentences(original);
  const bool has_link = may_be_about(correction, original);
  const std::string doubt = as_one_sentence(correction);
  for (std::size_t at = sentences.size(); at-- > 0;) {
    const std::string_view sentence = sentences[at];
    if (!says_something(sentence) || (has_link && !may_be_about(correction, sentence))) continue;
    message.replace(static_cast<std::size_t>(sentence.data() - original.data()), sentence.size(),
                    joined({without_closing_marks(sentence), " — ", doubt, "."}));
  }
}

bool is_about_something_else(std::string_view correction, std::string_view earlier) {
  const std::vector<Term> terms = own_terms(correction);
  return std::ranges::none_of(statements_in(earlier), &Statement::is_believed) &&
         !follows_up(correction, earlier) && std::ranges::any_of(clauses_in(terms), labels_value);
}

bool may_amend(std::string_view message) { return opens_amendment(own_terms(message)); }

std::optional<std::size_t> amended_message(std::span<const std::string> messages) {
  const std::string& message = messages.back();
  // A sure statement speaks for itself, and replaces what it should.
  if (!may_amend(message) || !questions_in(message, 1).empty() ||
      std::ranges::any_of(statements_in(message), &Statement::is_believed)) {
    return std::nullopt;
  }
  const std::vector<Term> terms = own_terms(message);
  const Stems words = key_words(terms);
  const bool points_back = apologises(terms) || contains(at_most(terms, 4), word_classes::pronoun);
  std::optional<std::size_t> nearest;
  bool is_nearest = true;
  for (std::size_t at = messages.size() - 1; at-- > 0;) {
    if (!questions_in(messages[at], 1).empty()) continue;
    const std::vector<Term> earlier = own_terms(messages[at]);
    const bool has_rival = has_rival_value(terms, earlier, points_back);
    if (has_rival && shares_any(words, key_words(earlier))) return at;
    if (std::exchange(is_nearest, false) && has_rival && points_back) nearest = at;
  }
  return nearest;
}

}  // namespace memory_lab
