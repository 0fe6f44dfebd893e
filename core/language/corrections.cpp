#include "core/language/corrections.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/language/amendments.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/confidence.hpp"
#include "core/language/key_words.hpp"
#include "core/language/names.hpp"
#include "core/language/patterns.hpp"
#include "core/language/placement.hpp"
#include "core/language/questions.hpp"
#include "core/language/rivalry.hpp"
#include "core/language/statements.hpp"
#include "core/language/values.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_value_terms = 5;
constexpr std::size_t max_correction_terms = 60;

/// The parts of a correction such as "sorry, it's 20, not 19".
struct Repair {
  CorrectionCue cue = CorrectionCue::none;
  /// All of it, from the cue to the end of the sentence that holds the new words.
  Terms whole;
  /// The terms after the cue.
  Terms rest;
  Replacement replacement;
  /// The new words are a whole clause, as in "sorry, I have two brothers".
  bool is_clause = false;
  /// The words may be about something else, as "sorry, 5 minutes left" is.
  bool is_tentative = false;
};

Terms up_to_sentence_end(Terms terms) {
  return terms.first(std::min(terms.size(), position_of(terms, ".|!|?") + 1));
}

/// Reads "20, not 19" and "not 19, 20" as well as a plain "20".
void read_new_words(Terms words, Replacement& replacement) {
  constexpr Pattern ending = ",|.|!|;|-|–|—|not|but|because|i *";
  if (skip(words, "not")) {
    replacement.old_terms = words.first(position_of(words, ending));
    words = words.subspan(replacement.old_terms.size());
    skip(words, "[,] [but]");
    skip_link_to_value(words);
  }
  skip(words, "\"|“|:");
  const auto bracket = std::ranges::find(words, "(", &Term::folded);
  const std::size_t size = position_of({words.begin(), bracket}, ending);
  replacement.terms = without_trailing_fillers(words.first(size));
  if (Terms old = words.subspan(size); skip(old, "[,] not")) {
    replacement.old_terms = without_trailing_fillers(old.first(position_of(old, ending)));
  }
}

/// Reads the two words at the end of "he's coming Saturday, not Friday", if they are of one sort.
bool read_contrast(Terms clause, Replacement& replacement) {
  clause = without_trailing_fillers(clause);
  Terms before = clause;
  if (!skip_last(before, "not *") || before.size() < 2) return false;
  skip_last(before, ",");
  const ValueSort sort = sort_of(clause.last(1));
  if (sort >= ValueSort::proper_noun || sort != sort_of(before.last(1))) return false;
  replacement.terms = before.last(1);
  replacement.old_terms = clause.last(1);
  return true;
}

/// After a weak cue, only words that look like a value are a correction.
bool is_meant_as_value(const Repair& repair, bool is_linked) {
  const Terms words = repair.replacement.terms;
  if (words.empty()) return false;
  if (!repair.replacement.old_terms.empty()) return true;
  const Terms cue(repair.whole.data(), repair.rest.data());
  const ValueSort sort = sort_of(words);
  if (!is_linked) {
    const bool is_firm = contains(cue, "actually|wait|no ,");
    return words.size() <= 3 && !contains(words, "one|thanks|thank") &&
           (sort < ValueSort::colour || (is_firm && sort != ValueSort::other));
  }
  return sort != ValueSort::other ||
         (!starts_with(cue, "well") && !is_description(words) && is_plain_value(words) &&
          !starts_with(words, "my|your|been|all|like|time"));
}

/// Reads a correction whose cue follows the new value: "21 actually", "Luna, sorry" or "240*".
std::optional<Repair> repair_with_late_cue(std::string_view text, Terms terms) {
  constexpr Pattern late_cue = "[,] (actually|sorry|i (mean|meant)) ($|,|.|!)";
  terms = up_to_sentence_end(at_most(terms, max_correction_terms));
  const bool is_starred = terms.size() == 2 && terms[1].folded == "*";
  const std::size_t size = is_starred ? 1 : position_of(at_most(terms, 6), late_cue);
  if (size == 0 || size > 2 || size == terms.size() || !is_word(terms[0])) return std::nullopt;
  const Terms words = terms.first(size);
  const bool is_value =
      sort_of(words) < ValueSort::colour || (sort_of(words) == ValueSort::proper_noun &&
                                             confidence_as_name(words, false) == Confidence::sure);
  if (!is_starred && (!is_value || key_words(words).size() < size)) return std::nullopt;
  return Repair{
      .cue = CorrectionCue::weak,
      .whole = terms,
      .replacement = {.terms = words, .text = source_text(text, words), .is_certain = is_starred},
      .is_tentative = !is_starred};
}

std::optional<Repair> repair_at(std::string_view text, Terms terms) {
  Repair repair{.rest = at_most(terms, max_correction_terms)};
  repair.cue = skip_correction_cues(repair.rest);
  repair.rest = up_to_sentence_end(repair.rest);
  repair.whole = {terms.data(), std::to_address(repair.rest.end())};
  if (repair.cue == CorrectionCue::none) {
    if (!starts_with(terms, "it (is|was) actually|it [*] [*] (moved|changed|pushed) [back] to"))
      return {};
    repair.cue = CorrectionCue::weak;
  }
  Replacement& replacement = repair.replacement;
  replacement.is_certain = repair.cue >= CorrectionCue::strong;
  Terms words = repair.rest;
  if (starts_with(words, "not * , (i|my) *")) words = words.subspan(3);
  if (starts_with(words, "i mean (i|my) *")) words = words.subspan(2);
  const bool is_linked = skip_link_to_value(words);
  repair.is_clause =
      !is_linked &&
      starts_with(words, "(i|we|my|our|[the] (* (is|are)|* * (is|are))|he|she|you) *");
  if (repair.is_clause) {
    replacement.terms = without_trailing_fillers(words.first(position_of(words, ",")));
    repair.is_clause = !read_contrast(words, replacement);
  } else if (!contains(words, "?")) {
    read_new_words(words, replacement);
  }
  if (!replacement.terms.empty()) replacement.text = source_text(text, replacement.terms);
  const bool admits_error = contains(
      repair.whole, "wrong|incorrect|not (right|correct)|typo|meant|no wait|correction|mistyped");
  const bool offers_value =
      !replacement.terms.empty() && (is_linked || admits_error || replacement.terms.size() <= 3);
  const bool counts = repair.is_clause || repair.cue == CorrectionCue::withdrawal ||
                      (replacement.is_certain ? admits_error || offers_value
                                              : is_meant_as_value(repair, is_linked));
  repair.is_tentative = !replacement.is_certain && !is_linked && replacement.old_terms.empty() &&
                        replacement.terms.size() > 1;
  return counts ? std::optional(repair) : std::nullopt;
}

/// Finds the first correction. It starts a sentence, or follows a comma or a dash.
std::optional<Repair> first_repair(std::string_view text, Terms terms) {
  for (const std::string_view sentence : own_sentences(text)) {
    const auto begin = static_cast<std::size_t>(sentence.data() - text.data());
    for (bool may_start = true; !terms.empty() && terms[0].begin < begin + sentence.size();
         terms = terms.subspan(1)) {
      if (terms[0].begin < begin) continue;
      const bool is_cue = starts_with(terms, "i (mean|meant)|no wait|jk|just kidding|oops") &&
                          !starts_with(terms, "i meant to (get|buy|do|bring|be)|i mean you");
      if (may_start || is_cue) {
        if (auto repair = repair_at(text, terms)) return repair;
      }
      if (terms[0].begin == begin) {
        if (auto repair = repair_with_late_cue(text, terms)) return repair;
      }
      // Any one word before "sorry" is an exclamation, in whatever language.
      may_start = starts_with(terms, ",|-|–|—|…") ||
                  (terms[0].begin == begin && starts_with(terms, "* (sorry|sry)"));
    }
  }
  return std::nullopt;
}

/// After "What is my name?", the words "no, it's Sam" mean "My name is Sam."
std::optional<std::string> as_answer(std::string_view asked, const Replacement& replacement) {
  const std::vector<Question> questions = questions_in(asked, 2);
  if (questions.size() != 1 || questions[0].topic != Topic::attribute) return std::nullopt;
  const auto& [topic, subject, attribute, is_yes_no, proposal, terms] = questions[0];
  const bool is_count = sort_of(replacement.terms) == ValueSort::number;
  if (is_count ? attribute == attributes::name || attribute == attributes::home ||
                     replacement.terms.size() > 1
               : attribute == attributes::age)
    return std::nullopt;
  const bool is_clear = replacement.is_certain || sort_of(replacement.terms) != ValueSort::other;
  const bool has_own_verb = contains(terms, "i") && attribute != attributes::home &&
                            attribute != attributes::age && attribute != attributes::name;
  if (is_yes_no || !is_clear || has_own_verb || !is_plain_value(replacement.terms))
    return std::nullopt;
  return joined(
      {"My ", subject, subject.empty() ? "" : "'s ", attribute, " is ", replacement.text, "."});
}

void erase_last_sentence(std::string& message) {
  const std::vector<std::string_view> sentences = own_sentences(message);
  const auto last = std::ranges::find_if(sentences.rbegin(), sentences.rend(), says_something);
  if (last == sentences.rend()) return;
  message.erase(static_cast<std::size_t>(last->data() - message.data()), last->size());
}

Correction apply_to(std::string& target, const Repair& repair, std::string_view words) {
  const Replacement& replacement = repair.replacement;
  std::optional<std::string> corrected;
  if (repair.is_clause) {
    if (repair.cue != CorrectionCue::withdrawal) corrected = with_clause(target, replacement);
  } else if (!replacement.terms.empty() && replacement.terms.size() <= max_value_terms &&
             is_plain_value(replacement.terms)) {
    corrected = with_value(target, replacement);
  }
  if (corrected) {
    target = *std::move(corrected);
    return Correction::placed;
  }
  if (repair.cue == CorrectionCue::withdrawal) {
    erase_last_sentence(target);
    return Correction::withdrawn;
  }
  // A whole clause speaks for itself, and is read like any other.
  if (repair.is_clause || repair.is_tentative) return Correction::none;
  cast_doubt(target, words);
  return Correction::not_placed;
}

/// "Sorry, not Lidl, Aldi" is about the newest message that names Lidl. A single word names no
/// message, because it may only correct a spelling.
std::string* message_named_by(const Repair& repair, std::string_view words,
                              std::span<std::string> messages) {
  if (repair.cue == CorrectionCue::withdrawal || key_words(repair.rest).size() < 2) return nullptr;
  for (std::size_t at = messages.size() - 1; at-- > 0;) {
    if (says_something(messages[at]) && follows_up(words, messages[at])) return &messages[at];
  }
  return nullptr;
}

/// Returns the byte at which the correction ends, and the rest of its message starts.
std::size_t end_of(const Repair& repair, Correction result) {
  if (result == Correction::withdrawn && !repair.rest.empty()) return repair.rest.front().begin;
  if (result == Correction::placed) {
    const Terms after(std::to_address(repair.replacement.terms.end()),
                      std::to_address(repair.whole.end()));
    const std::size_t next = position_of(after, "(and|but|also) (i|my) *|, (my|what|where|how) *");
    if (next < after.size()) return after[next].end;
  }
  return repair.whole.back().end;
}

Correction apply_repair(std::span<std::string> messages) {
  // The terms point into this copy, because the message itself is edited below.
  const std::string message = messages.back();  // NOLINT(*-unnecessary-copy-initialization)
  const std::vector<Term> terms = terms_in(message, message);
  const auto repair = first_repair(message, terms);
  if (!repair) return Correction::none;
  std::string before = message.substr(0, repair->whole.front().begin);
  const std::string_view words = source_text(message, repair->whole);

  std::string* target = says_something(before) ? &before : nullptr;
  const bool offers_value = !repair->is_clause && !repair->replacement.terms.empty();
  for (std::size_t at = messages.size() - 1; target == nullptr && at-- > 0;) {
    if (says_something(messages[at])) {
      target = &messages[at];
    } else if (const auto answer =
                   offers_value ? as_answer(messages[at], repair->replacement) : std::nullopt) {
      messages.back().replace(before.size(), words.size(), *answer);
      return Correction::placed;
    } else if (!questions_in(messages[at], 1).empty()) {
      // The user is now talking about the answer to that question.
      break;
    }
  }
  if (target == nullptr) {
    const bool needs_reply =
        !repair->is_clause && !repair->is_tentative && repair->cue != CorrectionCue::withdrawal;
    return needs_reply ? Correction::not_placed : Correction::none;
  }

  if (target != &before && !may_be_about(words, *target)) {
    if (std::string* named = message_named_by(*repair, words, messages)) target = named;
  }
  // "Correction on the rota" says what it is about, and that may have been said long ago.
  if (starts_with(repair->rest, "(on|about|re|regarding) (the|my)") && !follows_up(words, *target))
    return Correction::not_placed;

  const Correction result = apply_to(*target, *repair, words);
  if (result == Correction::none) return result;
  // Whatever else the message says stays in it.
  const std::size_t end = end_of(*repair, result);
  const std::string_view kept = without_closing_marks(before);
  messages.back() = joined({kept, kept.empty() ? "" : ". ", std::string_view(message).substr(end)});
  return result;
}

}  // namespace

bool may_correct(std::string_view message) {
  return may_amend(message) || first_repair(message, terms_in(message, message)).has_value();
}

Correction apply_correction(std::span<std::string> messages) {
  const Correction repaired = apply_repair(messages);
  const auto amended = repaired == Correction::none ? amended_message(messages) : std::nullopt;
  if (!amended) return repaired;
  // It may correct something that was said long ago, and must then stay a message of its own.
  if (!is_about_something_else(messages.back(), messages[*amended]))
    cast_doubt(messages[*amended], std::exchange(messages.back(), ""));
  return Correction::not_placed;
}

}  // namespace memory_lab
