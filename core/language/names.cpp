#include "core/language/names.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_name_terms = 24;

/// In lower case these end a name, and cannot start one.
constexpr Pattern never_in_name =
    "i|what|where|who|how|also|actually|"
    "a|an|the|and|or|but|from|in|on|at|to|of|for|with|by|as|if|so|is|was|not|no|my|your|you|it|"
    "that|this|here|there|now|today|tomorrow|tonight|later|back|soon|maybe|sometime|anytime|when|"
    "after|before|nice|pleased|please|thanks|very|too|spelled|spelt|pronounced|hard|difficult|"
    "easy|long|short|secret|private|unknown|wrong|important|none|irrelevant|common|unusual";
constexpr Pattern particle =
    "van|von|der|den|de|del|della|di|da|dos|du|la|le|bin|ibn|al|el|ter|ten|of|the";

/// What people say they are, other than a name.
constexpr Pattern condition =
    "afraid|alive|alone|alright|angry|asleep|awake|aware|away|back|bad|bald|better|blind|bored|"
    "broke|busy|calm|certain|cold|cool|crazy|dead|deaf|done|down|drunk|dumb|early|fat|female|fine|"
    "fit|free|full|funny|gay|glad|going|good|great|happy|here|high|home|hot|human|hungry|hurt|ill|"
    "in|kind|late|lazy|lonely|lost|lucky|mad|male|new|next|nice|not|off|ok|okay|old|on|online|out|"
    "over|poor|pregnant|proud|ready|right|sad|safe|short|shy|sick|single|sleepy|slow|smart|so|"
    "sober|sore|sorry|strong|stuck|stupid|sure|tall|the|there|thirsty|tired|trying|unable|unhappy|"
    "unsure|unwell|up|upset|very|warm|weak|weird|welcome|well|wet|wrong|young|about|almost|pretty|"
    "annoyed|confused|curious|excited|exhausted|finished|hangry|married|nervous|scared|starving|"
    "vegan|black|white|monday|tuesday|wednesday|thursday|friday|saturday|sunday|january|february|"
    "september|october|november|december|christmas|midnight|me|"
    "yes|yep|yup|no|nope|thanks|thx|cheers|hi|hello|hey|bye|goodbye|wow|lol|haha|hmm|huh|oops|"
    "correct|exactly|perfect|awesome|neat|true|false|help|test|stop|again|continue|same|anyway|"
    "damn";

/// Peoples and faiths. Those that are missing here mostly end like an adjective.
constexpr Pattern people =
    "afghan|african|american|andorran|angolan|arab|argentine|asian|azeri|basque|bengali|"
    "bangladeshi|belgian|bosnian|british|catalan|chilean|cuban|cypriot|czech|danish|dominican|"
    "dutch|emirati|european|fijian|filipina|filipino|french|gambian|german|greek|guatemalan|"
    "gujarati|hispanic|hmong|honduran|igbo|indian|iraqi|irish|israeli|jamaican|kazakh|kenyan|"
    "khmer|kiwi|korean|kosovar|kuwaiti|kyrgyz|lao|latina|latino|libyan|malagasy|malay|malian|"
    "maori|māori|mexican|moldovan|moroccan|nepali|nicaraguan|omani|pakistani|paraguayan|polish|"
    "punjabi|qatari|rwandan|salvadoran|samoan|saudi|scots|singaporean|slovak|slovene|somali|swazi|"
    "swiss|syrian|tajik|tamil|texan|thai|tibetan|tongan|turkmen|ugandan|uruguayan|uzbek|"
    "venezuelan|welsh|yemeni|yoruba|zimbabwean|zulu|sri lankan|costa rican|puerto rican|"
    "(south|north|east|west|half) *|catholic|hindu|jewish|muslim|sikh|mormon|orthodox";

bool has_ending(std::string_view word, std::size_t least_size,
                std::initializer_list<std::string_view> endings) {
  return word.size() >= least_size &&
         std::ranges::any_of(endings, [&](std::string_view end) { return word.ends_with(end); });
}

/// Shorter words are left alone, because "ahmed", "jared" and "ming" are names.
bool ends_like_adjective(std::string_view word) {
  return has_ending(
      word, 6, {"ed", "ing", "ous", "ful", "less", "ble", "ive", "tic", "ant", "ent", "lly", "py"});
}

/// Particles count as part of a name when a capital follows them.
bool leads_to_capital(Terms terms) {
  for (int count = 0; count < 3 && !terms.empty() && terms[0].word_shape == WordShape::lower_case;
       ++count) {
    if (starts_with(terms, "of|the") && count > 0) return false;
    if (!skip(terms, particle)) return false;
  }
  return !terms.empty() && terms[0].word_shape == WordShape::capital;
}

bool continues_name(Terms terms, std::size_t index) {
  const Term& term = terms[index];
  if (term.word_shape == WordShape::symbol)
    return index > 0 && starts_with(terms.subspan(index), ".|·|・");
  if (term.word_shape != WordShape::lower_case || leads_to_capital(terms.subspan(index)))
    return true;
  // If one of these words stands alone, it must be the name, as in "my name is an".
  const bool whole_name = terms.size() == 1 && starts_with(terms, "an|so|long");
  return whole_name || (term.folded != "'s" && !starts_with(terms.subspan(index), never_in_name));
}

}  // namespace

Terms name_at(Terms terms) {
  std::size_t size = 0;
  while (size < terms.size() && size <= max_name_terms && continues_name(terms, size)) ++size;
  const bool owns_something = starts_with(terms.subspan(size), "'s");
  return terms.first(size > max_name_terms || owns_something ? 0 : size);
}

bool is_written_as_name(Terms words) {
  if (words[0].word_shape == WordShape::caseless)
    return words[0].folded[0] < '0' || words[0].folded[0] > '9';
  return leads_to_capital(words);
}

bool is_nationality(Terms words) {
  return starts_with(words, people) ||
         (words.size() == 1 && has_ending(words[0].folded, 7, {"ian", "ese", "ish", "ist", "dic"}));
}

std::optional<Confidence> confidence_as_name(Terms words, bool greeted) {
  const bool is_age = words[0].word_shape == WordShape::lower_case && is_number(words[0]);
  if (is_age || starts_with(words, people) || starts_with(words, "of")) return std::nullopt;
  if (is_written_as_name(words) && words.size() > 1 &&
      words.back().word_shape == WordShape::capital) {
    const bool is_phrase = starts_with(words.last(1), "tired|hungry|sorry|happy|here|sure") ||
                           starts_with(words,
                                       "not|very|the|in|on|at|a|from|going|learning|using|doing|"
                                       "taking|looking|feeling|trying|reading|writing|so|thank");
    return is_phrase ? std::nullopt : std::optional(Confidence::sure);
  }
  if (starts_with(words, condition)) return std::nullopt;
  const std::string& word = words[0].folded;
  if (!is_written_as_name(words)) {
    if (words.size() > 1 || words[0].word_shape != WordShape::lower_case) return std::nullopt;
    if (ends_like_adjective(word)) return std::nullopt;
    return greeted && !is_nationality(words) ? Confidence::likely : Confidence::unsure;
  }
  // "Sebastian" and "Bavarian" end alike, so only a greeting makes such a word a name.
  if (is_nationality(words) || ends_like_adjective(word)) {
    return greeted ? Confidence::likely : Confidence::unsure;
  }
  return !greeted && has_ending(word, 6, {"an", "i"}) ? Confidence::likely : Confidence::sure;
}

}  // namespace memory_lab
