#include "core/short_term/summary/specificity.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {
namespace {

/// The words are in alphabetical order, so that a binary search can find them.
constexpr std::string_view small_talk =
    "absolutely actually after again agree ah ahead all almost along already alright although "
    "always amazing another anyhow anyone anything anyway anyways apparently around ask away "
    "awesome back bad basically before better bit boring both btw busy certainly chat chatting "
    "cheers come comes coming completely continue cool course day days definitely doing done down "
    "each else enough especially even ever every everyone everything exactly fair far feel "
    "feeling feels felt few find fine forget frankly fun funny fyi general get gets getting glad "
    "go goes going gone good got great guess ha haha half happen happened happens happy hard "
    "having hear heard hello help helpful here hey hi hm hmm honest honestly hope idea "
    "incidentally indeed interesting keep keeps kind know last lately later least less let life "
    "like little lol long look looking looks lot lots lovely made make makes making many matter "
    "maybe mean mention might mind moment more most mostly much must need never new nice note "
    "noted nothing now odd off often oh ok okay old once one only other out over own particular "
    "people perhaps please point pretty probably put quick quite random rather ready real really "
    "record reference remember right said same say saying see seem seemed seems sense simply "
    "somehow someone something sometimes soon sorry sort sounds still strange stuff such suppose "
    "sure take talk talking tell thank thanks thing things think thinking though thought thoughts "
    "through time times tired today totally true try trying um understand understood up us usual "
    "usually want wanted way weather well went whatever while whole will wish wonder wondering "
    "wow yeah yep yes yet";

/// A pattern, and the factor by which it multiplies the score of a sentence.
struct Signal {
  Pattern pattern;
  double factor = 1;
};

/// The first words are a strong signal: a fact names its subject, while chat starts with "that" or
/// "there".
constexpr auto openings = std::to_array<Signal>({
    {"my|our|the user", 1.4},
    {"(i|we) (always|never|usually)", 1.4},
    {"that|this|there|what|how|you|let|sometimes|some|people|it (is|was) (a|so|such|been)", 0.6},
});

constexpr auto phrases = std::to_array<Signal>({
    {"called|named|code|password|number|address|deadline|due|budget|allergic|prefer", 1.4},
    {"maybe|perhaps|probably|wonder|wondering|guess|suppose|might|seems|feel|feels|think|thinking|"
     "thought|something|nothing|anything|somehow|whatever|sometimes|honestly",
     0.6},
    {"today|lately|yesterday|earlier|again|recently|this (morning|afternoon|evening)|last night|"
     "these days|was|were",
     0.7},
    {"really|quite|pretty|rather|so|such|too|very|bit|a little|just|kind of|sort of", 0.8},
    {"at the moment|right now|i (saw|watched|read|noticed|heard|had|went|tried)", 0.7},
});

bool is_figure(Terms term) {
  return term[0].folded.find_first_of("0123456789") != std::string::npos ||
         starts_with(term,
                     "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty|"
                     "forty|fifty|hundred|thousand|noon|midnight|monday|tuesday|wednesday|"
                     "thursday|friday|saturday|sunday");
}

bool is_plain(const Term& term) {
  return !is_word(term) || term.folded == "'s" || is_stop_word(term.folded) ||
         is_small_talk(term.folded);
}

/// Whether the sentence describes a specific thing. "The spare key is under the bench" does, but
/// "The sky is grey" does not.
bool gives_value(Terms terms) {
  const std::size_t verb = position_of(terms, "is|are");
  return starts_with(terms, "the|our") && verb >= 3 && verb <= 5 && verb < terms.size();
}

/// Whether the sentence describes something temporary, such as "He is mowing the lawn".
bool is_temporary(Terms terms) {
  const std::size_t verb = position_of(terms, "am|is|are") + 1;
  return verb < terms.size() && terms[verb].word_shape == WordShape::lower_case &&
         terms[verb].folded.ends_with("ing");
}

/// Whether the terms can be dropped. A condition or a denial cannot, because it changes the meaning
/// of the rest.
bool is_aside(Terms terms) {
  return std::ranges::all_of(terms, is_plain) && !contains(terms, "if|when|not|never|only|maybe");
}

}  // namespace

bool is_small_talk(std::string_view folded) {
  static const std::vector<std::string_view> words = split(small_talk, ' ');
  return std::ranges::binary_search(words, folded);
}

std::string_view without_asides(std::string_view sentence) {
  const std::vector<Term> all = terms_in(sentence, sentence);
  if (std::ranges::all_of(all, is_plain) || sentence.ends_with('?')) return sentence;

  Terms terms = all;
  for (std::size_t comma = position_of(terms, ",|:");
       comma < terms.size() && is_aside(terms.first(comma)); comma = position_of(terms, ",|:")) {
    terms = terms.subspan(comma + 1);
  }
  for (std::size_t place = terms.size(); place-- > 1;) {
    if (terms[place].folded != ",") continue;
    if (!is_aside(terms.subspan(place))) break;
    terms = terms.first(place);
  }
  return source_text(sentence, terms);
}

double specificity_of(std::string_view sentence, bool is_statement) {
  const std::vector<Term> all = terms_in(sentence, sentence);
  const Terms terms = all;
  double words = 0;
  double concrete = 0;
  bool has_figure = false;
  bool has_name = false;
  for (std::size_t place = 0; place < terms.size(); ++place) {
    words += is_word(terms[place]) ? 1 : 0;
    if (is_plain(terms[place])) continue;
    ++concrete;
    has_figure = has_figure || is_figure(terms.subspan(place));
    has_name = has_name || (place > 0 && terms[place].word_shape == WordShape::capital);
  }

  double score = 0.1 + (0.3 * std::min(concrete, 3.0)) + (concrete / std::max(words, 1.0));
  if (has_figure || has_name) score += 2;
  if ((is_statement || gives_value(terms)) && concrete > 0) score += 1.5;
  if (is_temporary(terms)) score *= 0.7;
  for (const auto& [pattern, factor] : openings) score *= starts_with(terms, pattern) ? factor : 1;
  for (const auto& [pattern, factor] : phrases) score *= contains(terms, pattern) ? factor : 1;
  return ends_with(terms, "?|？") ? score / 4 : score;
}

}  // namespace memory_lab
