#include "core/language/names.hpp"

#include <cstddef>
#include <string_view>

#include "core/language/patterns.hpp"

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
    "african|american|arab|asian|australian|black|brazilian|british|buddhist|canadian|catholic|"
    "chinese|danish|dutch|egyptian|english|european|filipino|french|german|greek|hindu|indian|"
    "irish|italian|japanese|jewish|korean|mexican|muslim|nigerian|norwegian|pakistani|polish|"
    "portuguese|russian|scottish|spanish|swedish|swiss|turkish|ukrainian|vietnamese|welsh|white";

bool ends_like_adjective(std::string_view word) {
  constexpr std::size_t longest_lookalike = 5;  // "ahmed", "jared", "ming"
  if (word.size() <= longest_lookalike) return false;
  for (const std::string_view ending :
       {"ed", "ing", "ous", "ful", "less", "ble", "ive", "tic", "ant", "ent", "lly", "py"}) {
    if (word.ends_with(ending)) return true;
  }
  return false;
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

bool could_be_name(Terms words) {
  if (is_written_as_name(words) && words.size() > 1 &&
      words.back().word_shape == WordShape::capital) {
    return !starts_with(words.last(1), "tired|hungry|sorry|happy|here|sure") &&
           !starts_with(words,
                        "not|very|the|in|on|at|a|from|going|learning|using|doing|taking|"
                        "looking|feeling|trying|reading|writing");
  }
  if (starts_with(words, condition)) return false;
  if (is_written_as_name(words)) return true;
  return words.size() == 1 && words[0].word_shape == WordShape::lower_case &&
         !ends_like_adjective(words[0].folded);
}

}  // namespace memory_lab
