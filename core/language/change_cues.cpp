#include "core/language/change_cues.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern interjection =
    "oh|ah|eh|um|uh|er|erm|hm|hmm|ugh|lol|lmao|haha|omg|ok|okay|so|and|but|argh|damn";
constexpr Pattern weak_cue =
    "sorry|sry|apologies|excuse me|pardon [me]|actually|no|nope|nah|wait|hang on|hold on|well";
constexpr Pattern strong_cue =
    "oops|oop|whoops|woops|[that was a|i made [a]|sorry (for|about) (the|that|my)] (typo|mistake) "
    "[there]|autocorrect|"
    "[small|quick|one] correction|no [,] wait|wait [,] no|or rather|my (bad|mistake)|"
    "[i] meant [to (say|type|write)]|i mean (* ($|.|!|,)|to say)|make (that|it)|"
    "i (mistyped|misspoke|misspelled|misspelt|misread|misremembered|was wrong) [that|it]|"
    "i (got|typed|spelled|spelt|wrote|said|had) [that|it] wrong|"
    "(that|this) (is|was) (wrong|incorrect|not (right|correct))|wrong [*] (,|.|!|$)|"
    "no [,] (it|that) is not ($|,|.|!|lol|haha)|[i] changed my mind|let me (correct|fix) "
    "(that|myself)";
constexpr Pattern withdrawal_cue =
    "[i (am|was)] [just|only] (kidding|joking) ($|,|.|!|-|i|it|my|lol|haha)|jk|i lied "
    "($|,|.|!|-|lol|haha)|"
    "i was lying|i made (that|it) up|that (is|was) [also|all|just] (not true|a (lie|joke))|"
    "(ok|okay) not really ,|"
    "(scratch|scrap|strike|ignore|disregard) that|i take (that|it) back";
constexpr Pattern link_to_value =
    "(it|that|they) [actually|really] (is|was|are|should (be|say|have been)) "
    "[actually|really|now|spelled|spelt|called]|its [actually|now]|should (be|say|have been)|"
    "it [got|was|is|has|has been|is been] (moved|changed|pushed|rescheduled|postponed) [back] to";

constexpr Pattern apology =
    "misspoke|scratch that|a lie|sorry|sry|apologies|excuse me|oops|wait|hang on|hold "
    "on|mistake|wrong|typo|meant|correction|"
    "mixed|confused|my bad|(ah|oh) no|no no|no [,] (it|that) is not|update|(scratch|ignore) what|i "
    "lied";
constexpr Pattern apology_for_something_else = "sorry (for|about|if|to|that)|(can not|to) wait";

constexpr Pattern past_time =
    "as a (child|kid|teenager|teen|baby|boy|girl)|when i was|back (then|in|when)|"
    "years ago|growing up|in the past|once ,|at the time|in (high|primary|secondary) school";
constexpr Pattern change =
    "now|nowadays|these days|actually|instead|anymore|any (more|longer)|no longer|used to|update|"
    "moved|moving|relocated|changed|changing|switched|switching|swapped|transferred|replaced|"
    "quit|left|dropped|stopped|(gave|given) up|sold|fired|laid off|resigned|broke up|split up|"
    "cancelled|canceled|postponed|rescheduled|pushed|delayed|extended|brought forward|renamed|"
    "reset|turns out|turned|new|never said|did not say|wrong|mistake|meant|typo|correction|"
    "since (last|yesterday)|bumped|reassigned|upgraded|promoted|shifted|went (up|down) to|"
    "finally|officially|rebranding|scrap|scrapping|scrapped|renaming|swapping|quitting|dropping|"
    "demoted|preponed|no "
    "more|(is|are|'s) off|not be|will not|more than|goes (up|down|to)|died|passed away|got "
    "rid|grew out|outgrew|graduated|(am|kinda|so) over";

bool opens_change(Terms terms) {
  return starts_with(terms,
                     "now i|not * , (i|my|$)|i mean|my name is not|i do not "
                     "(have|live|work|study|* (it|that|them))");
}

/// Skips a cue. Some patterns look at the word after the cue, which is not skipped.
bool skip_cue(Terms& terms, const Pattern& cue) {
  const Terms start = terms;
  if (!skip(terms, cue)) return false;
  const Terms matched = start.first(start.size() - terms.size());
  if (starts_with(matched, "i mean") && !ends_with(matched, "to say")) {
    terms = start.subspan(2);
  } else if (ends_with(matched, "(kidding|joking) (i|it|my)")) {
    terms = start.subspan(matched.size() - 1);
  }
  return true;
}

}  // namespace

CorrectionCue skip_correction_cues(Terms& terms) {
  CorrectionCue clearest = CorrectionCue::none;
  while (!terms.empty()) {
    if (skip_cue(terms, withdrawal_cue)) {
      clearest = CorrectionCue::withdrawal;
    } else if (skip_cue(terms, strong_cue)) {
      clearest = std::max(clearest, CorrectionCue::strong);
    } else if (!starts_with(terms, "sorry (for|about|if|to|that)") && skip(terms, weak_cue)) {
      clearest = std::max(clearest, CorrectionCue::weak);
    } else if (terms[0].folded == "*" && terms.size() <= 4 && terms.back().folded != "*" &&
               terms[0].end == terms[1].begin) {
      // In a chat, "*Wanjiru" corrects a typing mistake.
      clearest = std::max(clearest, CorrectionCue::strong);
      terms = terms.subspan(1);
    } else if (!skip(terms, interjection) && !skip(terms, ",|.|!|:|;|-|–|—|…")) {
      break;
    }
  }
  return clearest;
}

bool skip_link_to_value(Terms& terms) { return skip(terms, link_to_value); }

bool looks_like_correction(std::string_view sentence) {
  const std::vector<Term> terms = terms_in(sentence, sentence);
  Terms rest = terms;
  const CorrectionCue cue = skip_correction_cues(rest);
  if (cue >= CorrectionCue::strong) return true;
  if (cue == CorrectionCue::none) return starts_with(rest, "it (is|was) actually");
  if (rest.empty() || contains(rest, "?")) return false;
  return contains(at_most(terms, 3), "actually") || contains(rest, ", not") ||
         (rest.size() <= 3 && std::ranges::any_of(rest, is_number)) || skip_link_to_value(rest);
}

bool apologises(Terms terms) {
  const Terms opening = at_most(terms, 8);
  return contains(opening, apology) && !contains(opening, apology_for_something_else);
}

bool opens_amendment(Terms terms) {
  return apologises(terms) || contains(at_most(terms, 2), "actually") ||
         (contains(at_most(terms, 3), word_classes::pronoun) && contains(terms, change));
}

bool holds_correction(Terms terms) {
  constexpr std::size_t longest_opening = 16;
  for (; !terms.empty(); terms = terms.subspan(1)) {
    if (!starts_with(terms, ",|-|–|—")) continue;
    Terms rest = at_most(terms, longest_opening);
    const CorrectionCue cue = skip_correction_cues(rest);
    if (cue >= CorrectionCue::strong) return true;
    if (terms[0].folded == "—" &&
        (opens_amendment(terms.subspan(1)) || opens_change(terms.subspan(1))))
      return true;
    if (cue == CorrectionCue::none || rest.empty()) continue;
    if (is_number(rest[0]) || terms[0].folded == "—") return true;
    if (skip_link_to_value(rest) && !is_description(rest)) return true;
  }
  return false;
}

bool is_about_the_past(Terms terms) { return contains(terms, past_time); }

bool signals_change(Terms terms) {
  for (Terms rest = terms; !rest.empty(); rest = rest.subspan(1)) {
    // The capital of "New York" shows that the word belongs to a name.
    const bool in_name = rest.size() < terms.size() && rest[0].word_shape == WordShape::capital;
    if (!in_name && starts_with(rest, change)) return !is_about_the_past(terms);
  }
  return holds_correction(terms) || apologises(terms) || opens_change(terms);
}

}  // namespace memory_lab
