#include "core/language/clauses.hpp"

#include <algorithm>
#include <cstddef>

#include "core/language/other_languages.hpp"
#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/subjects.hpp"

namespace memory_lab {
namespace {

/// These may join two clauses, or only two items of a list.
constexpr Pattern connector = ",|:|-|–|—|&|、|and|or|so|plus|then|y|et|und|e|и|а";
/// These always start a new clause.
constexpr Pattern clause_boundary = ";|but|because|although|whereas|pero|mais|aber|но";
/// Greetings and other openings that add nothing to the meaning of a clause.
constexpr Pattern discourse_marker =
    "(hi|hii|hello|hey|heyy|hiya|yo|sup|howdy|greetings|salam) [there|again|all|everyone]|"
    "good "
    "(morning|afternoon|evening)|hola|bonjour|salut|hallo|olá|привет|你好|こんにちは|oh|ok|okay|"
    "well|yes|yeah|sure|sorry|wait|actually|also|anyway|now|um|ugh|omg|lol|haha|wow|oops|"
    "honestly|tbh|ngl|update|fun fact|as far as i know|please|btw|fyi|by the way|these days|"
    "nowadays|from now on|correction|especially|[(can|could|will|would) you] [please] (remember|"
    "note|keep in mind|write down) that|do not forget [that]|remember|just so you know|"
    "before i forget|for the record|what is up ,|now that i think (about|of) it|"
    "come to think of it|on second (thought|thoughts)|hmm";
constexpr Pattern subordinator = "when|whenever|while|which|who|whom|where|if|unless";

constexpr Pattern question_word =
    "what|wat|wht|wut|waht|where|wher|whereabouts|who|whom|whose|which|wich|when|wen|why|how|hw";
/// A verb before its subject, which marks a question even without a question mark.
constexpr Pattern inversion =
    "(am|is|are|was|were|do|does|did|can|could|will|would|should|shall|may|have|has) [not] "
    "(i|you|u|we|he|she|it|they|my|your|our|the|there|this|that|yours)";
constexpr Pattern request =
    "[you|u] (got|have) any|[kindly] (tell|remind|show|give) (me|my)|were (do|did|is|am) (i|my)|"
    "(say|spell|repeat|recall|list|state|guess|describe|summarise|summarize) "
    "(my|me|what|where|who|everything|all|again)|i (wonder|forgot|forget|want to know) "
    "(what|where|who|my name|if|whether)|"
    "(explain|define|translate|calculate|recommend|suggest|describe) *|(write|name) "
    "(a|an|the|me|my|both|all|one|two|three)|(reckon|bet|see if) (you|u) [can|can not] "
    "(tell|remember|know|recall|guess|name)|(in|at|on|for|to|from) (what|which)";
/// A short question at the end of a statement, as in "I'm Sam, and you?".
constexpr Pattern follow_up_question = "[and] (you|yours|ok|okay|got it|remember) ?";
/// "My interview is with who" asks, although it has the order of a statement.
constexpr Pattern closing_question_word =
    "(is|are|with|at|in|from|to) (who|what|where|when) [again]";
constexpr Pattern question_tag = ", (is|are|am|do|does) [not] (it|i) ?";

constexpr Pattern supposing =
    "if|unless|when|whenever|maybe|perhaps|hopefully|i (wish "
    "(i|we|my|it|that|he|she|they|you|there)|hope|doubt|dreamt|dreamed)|"
    "i do not (think|know|believe)|i am not sure|it is (not true|false)|si|wenn|если|如果";
constexpr Pattern pretending =
    "[let 's|let us|just] (suppose|supposing|imagine|pretend|assume|assuming|hypothetically)|"
    "let 's say|in (a|my|the|this) (story|dream|game)";
constexpr Pattern reporting =
    "(said|says|say|thinks|thought|claims|believes|wrote|asked|told *|heard|if|whether) [that]";
constexpr Pattern other_verb =
    "(have|has|had|own|owns|play|plays|speak|speaks|want|wants|need|needs|drive|drives|drink|"
    "drinks|use|uses|teach|teaches|goes|was|will|would|am|is|do not|does not|call me) *";

/// A remark that people add without punctuation, as in "i love climbing its so fun".
constexpr Pattern run_on =
    "(it|he|she) is *|they are *|(its|that is) "
    "(so|really|very|super|a|the|my|just|great|fun|amazing)";

bool opens_question(Terms terms) {
  skip(terms, "(last|next|quick|final) (one|question|check)|test time|go on then");
  return (starts_with(terms, question_word) && !starts_with(terms, "what (a|an) *")) ||
         starts_with(terms, inversion) || starts_with(terms, request);
}

/// Whether a direct question starts here. "What is" and "where do I" ask a question anywhere in a
/// sentence, but "where I work" and "which is nice" do not.
bool opens_direct_question(Terms terms) {
  if (starts_with(terms,
                  "what is|when (is|are|does|did)|(what|how) about|(do|can) you|(tell|remind) me"))
    return true;
  if (!skip(terms, question_word)) return false;
  return starts_with(terms, inversion) || (skip(terms, "*") && starts_with(terms, inversion));
}

/// Whether the clause only names what the user wants to hear, as "my name, please" and "fav colour
/// go" do.
bool is_prompt_to_recall(Terms clause) {
  constexpr std::size_t longest = 7;
  if (clause.size() > longest || contains(clause, "is|are|am|was|'s|i|not|has|have|called|named"))
    return false;
  while (!clause.empty() && !is_word(clause.back())) clause = clause.first(clause.size() - 1);
  if (is_exactly(clause, "(name|price|cost|colour|color|date|time|size|title) of (the|my) *"))
    return true;
  return starts_with(clause, "(my|fav|fave|favourite|favorite) *") &&
         (ends_with(clause, "go|please|pls|again|quick") ||
          contains(clause, "name|what|where|when|who"));
}

bool has_noun_and_verb(Terms terms) {
  const Terms noun = noun_before_verb(terms);
  return !noun.empty() && is_word(terms[noun.size()]) &&
         !contains(terms.first(noun.size() + 1), "like|love|live|work|do");
}

/// Whether a clause starts at `rest`, which follows a comma or a conjunction in `clause`.
bool opens_after_connector(Terms clause, Terms rest, Mood mood) {
  skip(rest, discourse_marker);
  if (rest.empty()) return false;
  if (starts_with(rest,
                  "(i|we|you|he|she|they|[the] user) *|it (is|has|was)|not *|(his|her|its) name") ||
      starts_with(rest, follow_up_question) || opens_question(rest) || opens_foreign_clause(rest)) {
    return true;
  }
  Terms noun = rest;
  skip(noun, "my|your");
  if (has_noun_and_verb(noun)) return true;
  if (mood == Mood::asked) return false;
  // In "I love the peace and love theme", the second "love" is a noun.
  if (rest[0].folded == "love" && starts_with(clause, "i love the")) return false;
  // In "I like to read and play chess", the second verb is one more thing that is liked.
  const bool infinitives = contains(at_most(clause, 5), "(like|likes|love|loves) to");
  if (starts_with(rest, other_verb)) return !infinitives || !starts_with(rest, "play|drive|drink");
  const bool after_copula = starts_with(clause, "(i|you|[the] user|my name) (am|are|is)") ||
                            (predicate_at(clause, Copula::understood) && !predicate_at(clause));
  return predicate_at(rest, after_copula ? Copula::understood : Copula::absent).has_value();
}

/// Whether a clause starts at `rest` without any punctuation or conjunction, as in "my name is sam
/// i like tea".
bool opens_unmarked(Terms previous, Terms rest) {
  if (starts_with(rest, run_on)) {
    return !starts_with(previous, "and|that|think|know|when|if|where|what|how|said|says|like");
  }
  if (starts_with(rest, "not *")) {
    return previous[0].word_shape != WordShape::lower_case && is_word(previous[0]) &&
           !starts_with(previous, "i|do|does|did|can|is|am|are|will|have");
  }
  if (!starts_with(
          rest,
          "i|my|the "
          "user|do|can|tell|remind|what|where|who|how|when|whenever|while|which|if|unless") ||
      starts_with(previous, "of|in|at|to|for|with|about|on|from|is|are|like|love")) {
    return false;
  }
  if (opens_direct_question(rest)) return true;
  // The capital of "Doctor Who" shows that the word belongs to a name.
  if (starts_with(rest, subordinator))
    return rest[0].word_shape != WordShape::capital && rest.size() > 2;
  if (skip(rest, "my|the user 's")) return has_noun_and_verb(rest);
  return skip(rest, first_person) && predicate_at(rest);
}

std::size_t length_of_clause(Terms terms, Mood mood) {
  for (std::size_t size = 1; size < terms.size(); ++size) {
    Terms rest = terms.subspan(size);
    if ((rest[0].folded == "(" && !starts_with(terms.subspan(size - 1), "is|are|:")) ||
        rest[0].folded == "¿" || starts_with(rest, clause_boundary))
      return size;
    if (skip(rest, connector)) {
      skip(rest, "and|so|then");
      if (opens_after_connector(terms, rest, mood)) return size;
    } else if (mood != Mood::asked && opens_unmarked(terms.subspan(size - 1, 1), rest)) {
      return size;
    }
  }
  return terms.size();
}

Terms skip_lead(Terms& terms, bool opens_sentence) {
  const Terms start = terms;
  while (!terms.empty() && !is_exactly(terms, follow_up_question)) {
    if (starts_with(terms, "so far")) break;
    if (skip(terms, clause_boundary) || skip(terms, connector) || skip(terms, discourse_marker))
      continue;
    if (starts_with(terms, "i (mean|meant) [,|that] (i|my|we)") &&
        skip(terms, "i (mean|meant) [that]"))
      continue;
    // In "not Leeds, I live in York", the first words only name the old value.
    if (opens_sentence && starts_with(terms, "not * , (i|my)") &&
        !starts_with(terms, "not (really|sure|always|yet|now|that)"))
      terms = terms.subspan(2);
    if (is_word(terms[0]) && !starts_with(terms, "no (,|:|i|my)")) break;
    terms = terms.subspan(1);
  }
  return start.first(start.size() - terms.size());
}

/// The mood of the clause at `rest`, from its own first words and the clause before it.
Mood mood_at(Terms lead, Terms rest, const Clause* previous, bool has_question_mark) {
  const bool subordinate = starts_with(rest, subordinator) && !opens_direct_question(rest) &&
                           !has_question_mark &&
                           (previous != nullptr || rest[0].folded == "when") &&
                           (previous == nullptr || previous->mood != Mood::asked);
  if (!subordinate && (opens_question(rest) || is_exactly(rest, follow_up_question)))
    return Mood::asked;
  // "When I was ten" and "when I graduate" name a time of life, and suppose nothing.
  if (previous == nullptr && starts_with(rest, "when i (was|grow up|graduate|retire|finish)"))
    return Mood::asserted;
  if (starts_with(rest, supposing) || starts_with(rest, pretending)) return Mood::supposed;
  if (previous == nullptr || contains(lead, clause_boundary)) return Mood::asserted;
  const bool reported = ends_with(previous->terms, reporting) &&
                        !starts_with(previous->terms, "[as|like] i") && !contains(lead, "and");
  if (reported) return Mood::supposed;
  return contains(lead, ",|:|-|—") ? Mood::asserted : previous->mood;
}

}  // namespace

std::vector<Clause> clauses_in(Terms sentence) {
  Terms ending = sentence;
  while (!ending.empty() && !is_word(ending.back())) ending = ending.first(ending.size() - 1);
  const bool has_question_mark = contains(sentence.subspan(ending.size()), "?|؟");

  std::vector<Clause> clauses;
  bool pretended = false;
  bool question_found = false;
  for (Terms rest = sentence;;) {
    const Terms lead = skip_lead(rest, clauses.empty());
    if (rest.empty()) break;
    Mood mood = mood_at(lead, rest, clauses.empty() ? nullptr : &clauses.back(), has_question_mark);
    const Terms terms = rest.first(length_of_clause(rest, mood));
    if (is_foreign_question(terms) || ends_with(terms, closing_question_word) ||
        ends_with(lead, "¿") ||
        (clauses.empty() && terms.size() == rest.size() && is_prompt_to_recall(terms)))
      mood = Mood::asked;
    pretended = pretended || starts_with(terms, pretending);
    question_found = question_found || mood == Mood::asked || contains(lead, "you [please] * that");
    clauses.push_back({lead, terms, pretended && mood != Mood::asked ? Mood::supposed : mood});
    rest = rest.subspan(terms.size());
  }
  // "My name is Bob?" and "My name is Bob, isn't it?" ask, though they are worded as statements.
  if (has_question_mark && (!question_found || ends_with(sentence, question_tag))) {
    for (Clause& clause : clauses) clause.mood = Mood::asked;
  }
  return clauses;
}

bool is_quote(const Term& term) { return starts_with({&term, 1}, "\"|“|”|«|»"); }

bool has_unpaired_quote(Terms terms) { return std::ranges::count_if(terms, is_quote) % 2 == 1; }

}  // namespace memory_lab
