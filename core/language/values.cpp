#include "core/language/values.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"
#include "core/language/clauses.hpp"
#include "core/language/names.hpp"
#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_value_bytes = 400;
constexpr int max_trailing_fillers = 4;

constexpr Pattern trailing_filler =
    "[right|for] now|nowadays|these days|at the moment|currently|any more|anymore|any longer|too|"
    "as well|also|either|[quite] a lot|lots|(very|so|that) much|at all|the (most|best)|"
    "by the way|btw|though|actually|really|again|instead|please|pls|plz|thanks|thank you|ok|okay|"
    "lol|haha|of course|sorry|honestly|obviously|tbh|to be honest|and|or|originally|lmao|omg|ngl|"
    "fyi|finally|on the side|you know|etc|in (my|their|his|her) (free|spare) time|for (fun|"
    "a living)|remember (that|this|it)|nice to meet you";
constexpr Pattern aside =
    "with|since|last|this|recently|yesterday|as of|for ([a] * (years|months|weeks)|years|ages|work|"
    "a (year|month|week|while|bit)|the (summer|weekend|day))|"
    "-|–|—";
constexpr Pattern time_ago = "[a] * (years|year|months|month|weeks|week|days) ago";
constexpr Pattern not_a_value =
    "it|that|this|these|those|you|them|him|me|us|how|what|when|where|why|is|are|was|so|not|"
    "(bad|good|great) (for|to|at)|[the] same|nothing|anything|something|everything|to "
    "(know|think|say|ask)|(a|an|the|to) $";
constexpr Pattern list_separator = ", [and|or] [also]|and [also]|or|nor|as well as|、|和";
constexpr Pattern fixed_pair =
    "rock and roll|rhythm and blues|drum and bass|fish and chips|(mac|macaroni) and cheese|"
    "salt and (pepper|vinegar)|track and field|arts and crafts|dungeons and dragons|hide and seek|"
    "black and white";
constexpr Pattern diet_label =
    "vegetarian|vegan|veggie|pescatarian|pescetarian|flexitarian|omnivore|carnivore|halal|kosher|"
    "keto|paleo|coeliac|celiac|teetotal|plant-based|gluten-free|dairy-free|lactose-intolerant|"
    "(gluten|dairy) free|(lactose|gluten) intolerant";
constexpr Pattern job_title =
    "accountant|actor|analyst|architect|artist|assistant|baker|banker|barista|bartender|builder|"
    "carpenter|cashier|chef|chemist|cleaner|clerk|coach|consultant|cook|dentist|designer|developer|"
    "director|doctor|driver|economist|editor|electrician|engineer|farmer|firefighter|instructor|"
    "intern|journalist|lawyer|lecturer|librarian|manager|mechanic|midwife|musician|nurse|officer|"
    "paramedic|pharmacist|photographer|physicist|pilot|plumber|professor|programmer|researcher|"
    "scientist|soldier|student|surgeon|teacher|technician|therapist|translator|tutor|vet|waiter|"
    "waitress|worker|writer|receptionist|lifeguard";

constexpr Pattern software =
    "postgres|mysql|sqlite|mongo|redis|linux|ubuntu|debian|arch|windows|mac|android|python|rust|go|"
    "java|kotlin|react|vue|vim|neovim|emacs|git|docker|kubernetes|azure|gmail|outlook|slack|teams|"
    "zoom|discord|notion|obsidian|firefox|chrome|spotify|chapter|step|section|level|plan|version";

/// Whether the words say when or how something is done, and not where or what.
bool is_time_or_manner(Terms terms) {
  skip(terms, "the|a|an|my");
  return terms.empty() || starts_with(terms, word_classes::time_of_day) ||
         starts_with(terms, word_classes::weekday) || starts_with(terms, word_classes::month) ||
         (is_number(terms[0]) && terms[0].folded.size() <= 4 && terms[0].folded != "3m") ||
         starts_with(terms,
                     "moment|times|hours|free|fun|money|silence|pairs|groups|lot|bit|hard|best|"
                     "better|late|early|every|all|for|at|in|on|with|until|alone|[*] (pace|speed)");
}

bool may_be_place(Terms terms) {
  if (is_time_or_manner(terms) || starts_with(terms, software)) return false;
  // "The next question" and "my desk" are not homes, but "a new flat" is.
  return !starts_with(terms, "a|an|the|my|another|our") ||
         sort_of(terms) == ValueSort::proper_noun ||
         contains(at_most(terms, 4), "flat|apartment|house|dorm|dorms|city|town|village|uk|us");
}

bool is_pictograph(const Term& term) {
  return kind_of(decode_utf8(term.folded, 0).code) == CharacterKind::pictograph;
}

/// Drops closing punctuation, and emoji unless they are all there is.
Terms without_closing_symbols(Terms terms) {
  const bool has_word = std::ranges::any_of(terms, is_word);
  while (!terms.empty() && !is_word(terms.back()) && !starts_with(terms.last(1), "€|£|¥|°|%") &&
         (has_word || !is_pictograph(terms.back()))) {
    terms = terms.first(terms.size() - 1);
  }
  return terms;
}

Terms trimmed(Terms value) {
  while (skip(value, ":|\"|'|“|«|「|,|…|.|—")) {
  }
  return without_trailing_fillers(value);
}

/// Restores a quotation mark that was trimmed away from its pair, as in: "Emma" by Austen.
Terms with_paired_quotes(Terms value, Terms rest) {
  if (!has_unpaired_quote(value)) return value;
  const auto begin = static_cast<std::size_t>(value.data() - rest.data());
  const std::size_t end = begin + value.size();
  if (begin > 0 && is_quote(rest[begin - 1])) return rest.subspan(begin - 1, value.size() + 1);
  return end < rest.size() && is_quote(rest[end]) ? rest.subspan(begin, value.size() + 1) : value;
}

/// Returns the terms before any added detail. A comma or "and" ends the phrase, unless a name
/// continues, as in "Paris, Texas" or "Trinidad and Tobago".
Terms up_to_aside(Terms terms) {
  for (std::size_t size = 1; size < terms.size(); ++size) {
    Terms rest = terms.subspan(size);
    if (rest[0].word_shape != WordShape::capital &&
        (starts_with(rest, aside) || starts_with(rest, time_ago)))
      return terms.first(size);
    if (skip(rest, ",|and") && (rest.empty() || rest[0].word_shape != WordShape::capital)) {
      return terms.first(size);
    }
  }
  return terms;
}

std::vector<Terms> items_of(Terms list) {
  std::vector<Terms> items;
  for (Terms rest = list; !rest.empty();) {
    const Terms item = list.first(list.size() - rest.size());
    if (skip(rest, fixed_pair)) continue;
    if (skip(rest, list_separator)) {
      items.push_back(item);
      skip(rest, "especially|mostly|mainly");
      list = rest;
    } else {
      rest = rest.subspan(1);
    }
  }
  items.push_back(list);
  return items;
}

Terms diet_in(Terms terms) {
  skip(terms, "[a|an] [strict]");
  Terms rest = terms;
  skip(rest, diet_label);
  return terms.first(terms.size() - rest.size());
}

Terms allergen_in(Terms terms) {
  skip(terms, "[a|an] [severe|bad|mild]");
  const Terms start = at_most(terms, 4);
  const std::size_t size = position_of(start, "allergy|allergies");
  return start.first(size == start.size() || starts_with(start, "no|some|many") ? 0 : size);
}

bool is_job(Terms terms) {
  if (starts_with(terms, "retired|unemployed|self-employed")) return true;
  if (!skip(terms, "a|an")) return false;
  terms = at_most(terms, 5);
  terms = without_trailing_fillers(terms.first(position_of(terms, "at|in|for|from|of|and|with|,")));
  return !terms.empty() &&
         (is_exactly(terms.last(1), job_title) || terms.back().folded.ends_with("ologist"));
}

bool is_age(Terms terms) {
  if (starts_with(terms, "* (years|year|yrs) old")) return true;
  const bool number = !terms.empty() && terms[0].folded.size() <= 3 &&
                      terms[0].folded.find_first_not_of("0123456789") == std::string::npos;
  return number && starts_with(terms, "* ($|,|.|!|and|but|now|today|years|btw|lol|yesterday|last)");
}

std::vector<Terms> candidates_in(Terms rest, ValueShape shape) {
  switch (shape) {
    case ValueShape::whole:
      return {rest};
    case ValueShape::name:
    case ValueShape::possible_name:
      return {name_at(rest)};
    case ValueShape::years:
      return {at_most(rest, 1)};
    case ValueShape::allergen:
      return {allergen_in(rest)};
    case ValueShape::diets:
      return {diet_in(rest)};
    case ValueShape::list:
    case ValueShape::foods:
      return items_of(rest);
    case ValueShape::job:
      return {up_to_aside(rest.first(position_of(rest, "from")))};
    case ValueShape::phrase:
    case ValueShape::destination:
    case ValueShape::occupation:
    case ValueShape::description:
      break;
  }
  return {up_to_aside(rest)};
}

}  // namespace

Terms without_trailing_fillers(Terms terms) {
  terms = without_closing_symbols(terms);
  for (int count = 0; count < max_trailing_fillers; ++count) {
    Terms shorter = terms;
    if (!skip_last(shorter, trailing_filler) || shorter.empty()) break;
    // The capital of "Apocalypse Now" shows that the word belongs to a title.
    if (terms[shorter.size()].word_shape == WordShape::capital && is_word(shorter.back())) break;
    terms = without_closing_symbols(shorter);
  }
  return terms;
}

bool is_only_filler(Terms terms) {
  while (!terms.empty()) {
    if (skip(terms, trailing_filler)) continue;
    // The letter of a smiley such as ":D" is not a word.
    if (is_word(terms[0]) && !is_exactly(terms, "d|p|xd|3")) return false;
    terms = terms.subspan(1);
  }
  return true;
}

bool can_start(Terms terms, ValueShape shape) {
  switch (shape) {
    case ValueShape::destination:
      return may_be_place(terms);
    case ValueShape::occupation:
      return !is_time_or_manner(terms);
    case ValueShape::job:
      return is_job(terms);
    case ValueShape::years:
      return is_age(terms);
    case ValueShape::diets:
      return !diet_in(terms).empty();
    case ValueShape::allergen:
      return !allergen_in(terms).empty();
    case ValueShape::description:
      return starts_with(terms, "(a|an) *") && !starts_with(terms, "a (bit|little|lot|tad)");
    case ValueShape::foods:
      return !terms.empty() &&
             !starts_with(terms, "a|an|at|in|out|with|too|breakfast|lunch|dinner|every|when");
    default:
      return !terms.empty();
  }
}

std::vector<Terms> values_in(Terms rest, ValueShape shape) {
  std::vector<Terms> values;
  for (const Terms candidate : candidates_in(trimmed(rest), shape)) {
    const Terms value = trimmed(candidate);
    if (value.empty() || value.back().end - value.front().begin > max_value_bytes) continue;
    if (value[0].word_shape == WordShape::capital || !starts_with(value, not_a_value)) {
      values.push_back(with_paired_quotes(value, rest));
    } else if (values.empty()) {
      break;
    }
  }
  return values;
}

}  // namespace memory_lab
