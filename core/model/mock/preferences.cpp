#include "core/model/mock/preferences.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <string>

#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_quoted_bytes = 400;

/// Parts of words that mean "allergy", in several languages and with common misspellings.
constexpr auto allergy_stems = std::to_array<std::string_view>(
    {"allerg", "alerg", "allegic", "alerj", "intoler", "anaphyla", "epipen", "аллерг", "αλλεργ",
     "过敏", "過敏", "アレルギ", "알레르기", "एलर्जी", "حساسي"});

constexpr Pattern harm =
    "(can|must|should) (not|never) (eat|have|digest|tolerate|touch)|(allowed|supposed) to eat|"
    "(make|makes|made) me (sick|ill|vomit|itch|itchy|throw up)|(kill|kills) me|hives|rash|swell|"
    "swells|swelling|swollen|throat (close|closes|itch|itches|tighten|tightens)|"
    "(told me|have|need) to avoid|must avoid|(get|got|feel|felt) [really|very] (sick|ill) "
    "(from|after|if|when)|"
    "me in [the] hospital|(hospital|ambulance) after|dangerous for me|(a|bad|severe) "
    "reaction|react (to|badly)|sensitive to|"
    "sensitivity|diabetic|diabetes|keto|paleo|fodmap|low-carb|low (carb|salt|sodium|sugar|fat)";

/// Words that a warning may have besides stop words and the things that it warns of.
constexpr Pattern warning_words =
    "'s|user|will|must|never|eat|eats|eating|digest|tolerate|touch|allowed|supposed|make|makes|"
    "made|give|gives|get|gets|got|break|out|up|sick|ill|vomit|itch|itchy|throw|kill|kills|hives|"
    "rash|swell|swells|swelling|swollen|throat|close|closes|face|lips|reaction|react|sensitive|"
    "sensitivity|bad|badly|severe|severely|serious|seriously|mild|mildly|highly|deathly|really|"
    "extremely|slightly|actually|still|now|all|both|neither|anything|food|foods|tree|products|free|"
    "diet|carry|please|remember|note|way|btw|oh|hi|hello|ok|well|sadly|unfortunately|anymore|more|"
    "avoid|told|need|doctor|put|puts|hospital|found|pretty|quite|feel|after|red|longer";

/// A remark such as "..., which I found out as a child" names no further danger, unless it says so.
constexpr Pattern remark_opening = "it|i|which|when|since|because|so|last";
constexpr Pattern addition = "too|also|same|as well|either|neither|nor|plus";

constexpr Pattern no_allergy =
    "(no|not have [any]) [food|known] allergies|allergic to nothing|"
    "not allergic to anything";
constexpr Pattern denial =
    "no|not|never|nothing|without|except|but|apart|besides|other than|instead|avoid|avoiding|used|"
    "though|although|however|sadly|unfortunately|hate|hates|dislike|dislikes";
constexpr Pattern liking_verb = "[really|also] (like|likes|love|loves|enjoy|enjoys|adores|is into)";

bool names_allergy(std::string_view folded) {
  const std::string plain = without_accents(folded);
  return std::ranges::any_of(allergy_stems, [&](auto stem) { return holds(plain, stem); });
}

bool is_warning(Terms terms) { return contains(terms, harm) || names_allergy(folded_text(terms)); }

/// Returns a warning without the remarks that follow it.
Terms without_remarks(Terms terms) {
  constexpr std::size_t longest_remarks = 30;
  for (std::size_t end = terms.size() - std::min(terms.size(), longest_remarks); end < terms.size();
       ++end) {
    const Terms rest = terms.subspan(end);
    if (starts_with(rest, remark_opening) && !is_warning(rest) && !contains(rest, addition) &&
        is_warning(terms.first(end))) {
      return terms.first(end);
    }
  }
  return terms;
}

/// Reduces "Mom" and "mother" to one word, and "best friend" to "friend".
std::string person_key(std::string_view person) {
  const std::string noun = fold(person.substr(person.rfind(' ') + 1));
  if (is_one_of(noun, {"mum", "mom", "mummy", "mommy"})) return "mother";
  return is_one_of(noun, {"dad", "daddy"}) ? "father" : noun;
}

/// What a mention of a thing says about it.
enum class Stance : std::uint8_t { avoid, like, neutral };

/// A stretch of the prompt that a statement accounts for.
struct Reading {
  const char* end = nullptr;
  Stance stance = Stance::avoid;
  /// The statement denies its value, as in "I'm not vegetarian".
  bool is_denied = false;
  /// The statement is about something other than what a person must not eat.
  bool is_unrelated = false;
  std::string_view value;
};

class PreferenceReader {
 public:
  PreferenceReader(std::span<const MockLine> prompt, const Knowledge& known,
                   const IdeaRequest& request)
      : prompt_(prompt), known_(known), request_(request), person_(person_key(request.person)) {
    // The person may be "her", or may be asked about by a name that the prompt gives to a friend.
    std::size_t newest = 0;
    for (const Fact& fact : known.facts) {
      const bool is_named = fact.statement.attribute == attributes::name &&
                            fold(fact.statement.value) == request.person;
      const bool is_meant = request.is_for_last_person || is_named;
      if (!is_meant || fact.statement.subject.empty() || fact.line < newest) continue;
      newest = fact.line;
      person_ = person_key(fact.statement.subject);
    }
    for (const Fact& fact : known.facts) add_reading(fact);
  }

  [[nodiscard]] std::vector<Preference> read() const {
    std::vector<Preference> preferences;
    for (std::size_t line = 0; line < prompt_.size(); ++line) {
      for (const std::string_view sentence : sentences_of(prompt_[line])) {
        Preference preference = read_sentence(line, sentence);
        const bool matters = preference.suits.any() || preference.rules_out.any() ||
                             preference.is_warning || !preference.liking.empty();
        if (matters) preferences.push_back(preference);
      }
    }
    return preferences;
  }

 private:
  /// This is the only place that looks inside the mock's knowledge.
  void add_reading(const Fact& fact) {
    const Statement& statement = fact.statement;
    const std::string_view line = prompt_[fact.line].text;
    const std::string_view clause = line.substr(statement.begin, statement.end - statement.begin);
    const std::vector<Term> terms = terms_in(line, clip_bytes(clause, max_quoted_bytes));
    if (statement.attribute == attributes::allergy || is_warning(terms)) return;

    const bool is_diet = statement.attribute == attributes::diet;
    const bool is_liking =
        statement.attribute == attributes::likes || statement.attribute.starts_with("favo");
    const bool is_taste = is_diet || is_liking || statement.attribute == attributes::dislikes;
    const bool is_theirs = person_key(statement.subject) == person_ && is_for_someone();
    // The user shares a meal or an activity with the other person, but does not share a gift.
    const bool takes_part =
        is_theirs || (statement.subject.empty() && request_.kind != IdeaKind::gift);
    const bool welcomes =
        (is_liking || statement.verb == "eat") && !statement.negated && !contains(terms, denial);

    if (is_diet && takes_part && (statement.verb == "eat") != statement.negated) {
      has_left_a_diet_ = true;
    }

    Stance stance = Stance::avoid;
    if (is_taste ? !takes_part : is_personal_detail(statement)) {
      stance = Stance::neutral;
    } else if (welcomes) {
      stance = is_theirs ? Stance::like : Stance::neutral;
    }
    const std::string_view value = line.substr(statement.value_begin, statement.value.size());
    values_[value.data()] = {
        .end = value.data() + value.size(),
        .stance = stance,
        .is_denied = statement.negated,
        .value = is_liking && !holds(spaced_words(value), " my ") ? value : ""};
    clauses_[clause.data()] = {.end = clause.data() + clause.size(), .is_unrelated = !is_diet};
  }

  /// Someone who is called Olive, or who lives in Rye, may eat both.
  static bool is_personal_detail(const Statement& statement) {
    using namespace attributes;
    return is_one_of(statement.attribute, {name, home, origin, work, studies});
  }

  /// A gift for nobody in particular is not for the user.
  [[nodiscard]] bool is_for_someone() const {
    return !person_.empty() || request_.kind != IdeaKind::gift ||
           holds(spaced_words(request_.words), " myself ");
  }

  static const Reading* reading_at(const std::map<const char*, Reading>& readings, const char* at) {
    const auto after = readings.upper_bound(at);
    if (after == readings.begin()) return nullptr;
    const Reading& reading = std::prev(after)->second;
    return std::less{}(at, reading.end) ? &reading : nullptr;
  }

  /// Of the assistant's own words, only those about the user count. Its suggestions do not.
  [[nodiscard]] std::vector<std::string_view> sentences_of(const MockLine& line) const {
    if (line.source != LineSource::assistant) return sentences_in(line.text);
    std::vector<std::string_view> sentences =
        sentences_in(line.text.substr(0, line.text.find(quotation_opening)));
    std::erase_if(sentences, [&](std::string_view sentence) {
      const auto value = values_.lower_bound(sentence.data());
      const bool states = value != values_.end() && is_within(value->first, sentence);
      return sentence.starts_with(unknown_opening) || !(states || names_allergy(fold(sentence)));
    });
    for (const std::string_view quoted : sentences_in(quotation_in(line.text))) {
      sentences.push_back(quoted);
    }
    return sentences;
  }

  static bool is_within(const char* at, std::string_view text) {
    return !std::less{}(at, text.data()) && std::less{}(at, text.data() + text.size());
  }

  /// Whether the mock knows what this term does in a warning.
  [[nodiscard]] bool is_known(const Term& term, const char* at) const {
    const Reading* clause = reading_at(clauses_, at);
    if (!is_word(term) || term.folded == person_ || (clause != nullptr && clause->is_unrelated))
      return true;
    return std::ranges::all_of(split(term.folded, '-'), [](std::string_view word) {
      const std::vector<Term> terms = terms_in(word, word);
      const WordEffect* effect = effect_of(word);
      return is_stop_word(word) || (effect != nullptr && effect->kind != WordKind::taste) ||
             names_allergy(word) || starts_with(terms, warning_words) ||
             (starts_with_companion(terms) && !starts_with(terms, word_classes::pet));
    });
  }

  /// What holds for a whole sentence.
  struct Context {
    bool is_warning = false;
    /// The mock knows every word that could name a danger.
    bool is_understood = false;
    bool is_question = false;
    /// A liking in it may be taken back, as in "I love peanuts, but they hurt".
    bool is_doubtful = false;
    bool has_superseded_clause = false;
    bool states_a_dislike = false;
    /// The request names only what is wanted, as in "Suggest a dinner with chicken".
    bool has_plain_request = false;
    /// Where the likings start in a sentence such as "Tom loves jazz", or else its end.
    std::size_t likings_from = 0;
  };

  [[nodiscard]] Context context_of(std::string_view sentence, Terms terms) const {
    const auto in_request = [&](const Term& term) {
      return is_within(&sentence[term.begin], request_.words);
    };
    const Terms asking(std::ranges::find_if(terms, in_request), terms.end());
    Terms telling = is_warning(asking) ? terms : terms.first(terms.size() - asking.size());
    // Whoever is allergic in "Tom is allergic to eggs" is not something to avoid.
    skip(telling, "* is allergic|my * is allergic|my * * is allergic");
    const auto knows_all = [&](Terms part) {
      return std::ranges::all_of(
          part, [&](const Term& term) { return is_known(term, &sentence[term.begin]); });
    };
    const auto superseded = known_.superseded.lower_bound(sentence.data());

    Context context{
        .is_warning = is_warning(terms),
        .is_understood = knows_all(without_remarks(telling)),
        .is_question = asking.empty() && starts_with(terms, "what|which|is|are|does|how|why|am i"),
        .has_superseded_clause =
            superseded != known_.superseded.end() && is_within(*superseded, sentence),
        .states_a_dislike = contains(terms, "hate|hates|dislike|dislikes|not (like|stand)"),
        .has_plain_request =
            !contains(asking, denial) && !is_warning(asking) && !holds(folded_text(asking), "free"),
        .likings_from = sentence.size()};
    context.is_doubtful = (context.is_warning || contains(terms, denial)) &&
                          (!knows_all(telling) || contains(telling, "it|them|they|those"));

    Terms rest = terms;
    if (!rest.empty() && !person_.empty() && person_key(rest[0].folded) == person_ &&
        skip(rest, "*") && skip(rest, liking_verb) && !rest.empty() && !contains(rest, denial) &&
        !context.is_warning) {
      context.likings_from = rest[0].begin;
    }
    return context;
  }

  [[nodiscard]] Stance stance_at(std::string_view sentence, const Term& term, bool is_diet,
                                 const Context& context) const {
    const char* at = &sentence[term.begin];
    const Reading* value = reading_at(values_, at);
    // A second diet does not end the first, and nothing ends an allergy.
    const bool can_end =
        is_diet ? has_left_a_diet_ : context.states_a_dislike && !context.is_warning;
    if (value == nullptr && context.has_superseded_clause && can_end) return Stance::neutral;
    if (is_diet) {
      const bool is_lifted = value && (value->is_denied || value->stance == Stance::neutral);
      return is_lifted ? Stance::neutral : Stance::avoid;
    }
    if (is_within(at, request_.words)) {
      return context.has_plain_request ? Stance::like : Stance::avoid;
    }
    if (value != nullptr) return context.is_doubtful ? Stance::avoid : value->stance;
    if (term.begin >= context.likings_from) return Stance::like;
    return context.is_question && !context.is_warning ? Stance::neutral : Stance::avoid;
  }

  /// Returns the last thing that the sentence says the person likes, or an empty view.
  [[nodiscard]] std::string_view liking_in(std::string_view sentence, Terms terms,
                                           const Context& context) const {
    if (context.likings_from < sentence.size()) {
      const std::string_view likings = sentence.substr(context.likings_from);
      return clip_bytes(likings.substr(0, likings.find_first_of(".,!?")), max_quoted_bytes);
    }
    std::string_view liking;
    for (const Term& term : terms) {
      const Reading* value = reading_at(values_, &sentence[term.begin]);
      if (value != nullptr && value->stance == Stance::like) liking = value->value;
    }
    return context.is_doubtful ? std::string_view() : liking;
  }

  [[nodiscard]] Preference read_sentence(std::size_t line, std::string_view sentence) const {
    const std::vector<Term> terms = terms_in(sentence, sentence);
    const Context context = context_of(sentence, terms);
    Preference preference{.source = {.line = line, .text = clip_bytes(sentence, max_quoted_bytes)}};
    bool names_a_danger = false;

    for (const Term& term : terms) {
      // "Plant-based" is known as a whole, and "nut-free" by its parts.
      const bool is_whole = effect_of(term.folded) != nullptr;
      for (const std::string_view word : split(term.folded, is_whole ? ' ' : '-')) {
        const WordEffect* effect = effect_of(word);
        if (effect == nullptr) continue;
        const Stance stance = stance_at(sentence, term, effect->kind == WordKind::diet, context);
        if (stance == Stance::like) preference.suits |= effect->suits;
        if (stance != Stance::avoid) continue;
        preference.rules_out |= effect->rules_out;
        names_a_danger = names_a_danger || effect->kind == WordKind::ingredient;
      }
    }
    preference.liking = liking_in(sentence, terms, context);

    // "Mind the user's allergies" and "What am I allergic to?" warn of nothing in particular.
    const bool is_general =
        prompt_[line].source == LineSource::instructions
            ? !contains(terms, "allergic|intolerant")
            : context.is_understood && (context.is_question || contains(terms, no_allergy));
    preference.is_warning = context.is_warning && (names_a_danger || !is_general);
    preference.is_unclear = preference.is_warning && !(context.is_understood && names_a_danger);
    return preference;
  }

  std::span<const MockLine> prompt_;
  const Knowledge& known_;
  const IdeaRequest& request_;
  std::string person_;
  /// The prompt says something like "I eat meat now" or "I am no longer vegan".
  bool has_left_a_diet_ = false;
  /// The values and the clauses of the statements, by where each starts in the prompt.
  std::map<const char*, Reading> values_;
  std::map<const char*, Reading> clauses_;
};

}  // namespace

std::vector<Preference> preferences_in(std::span<const MockLine> prompt, const Knowledge& known,
                                       const IdeaRequest& request) {
  return PreferenceReader(prompt, known, request).read();
}

}  // namespace memory_lab
