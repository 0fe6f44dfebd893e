#include "core/language/statements.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/language/change_cues.hpp"
#include "core/language/changes.hpp"
#include "core/language/claims.hpp"
#include "core/language/clauses.hpp"
#include "core/language/confidence.hpp"
#include "core/language/names.hpp"
#include "core/language/other_languages.hpp"
#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/subjects.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"
#include "core/language/wording_checks.hpp"

namespace memory_lab {
namespace {

constexpr Pattern greeting =
    "hi|hii|hello|hey|heyy|hiya|yo|sup|howdy|hola|salam|greetings|good *|actually";
constexpr Pattern call_me =
    "[you (can|may)|just|(everyone|everybody|[most] people|they|[my] friends) [just]] (call|calls) "
    "me";

/// Reads a text clause by clause, and remembers whom the last clause was about.
class Reader {
 public:
  Reader(std::string_view text, Person user) : text_(text), user_(user) {}

  void read_sentence(Terms sentence) {
    carried_subject_.reset();
    last_claim_.reset();
    const std::vector<Clause> clauses = clauses_in(sentence);
    bool follows_sure = false;
    for (std::size_t place = 0; place < clauses.size(); ++place) {
      const Clause& clause = clauses[place];
      clause_ = clause.terms;
      lead_ = clause.lead;
      greeted_ = greeted_ || contains(lead_, greeting);
      const std::size_t count_before = statements_.size();
      if (clause.mood == Mood::asserted) read_clause();
      if (clause.mood != Mood::asserted) carried_subject_.reset();
      const auto added = std::span(statements_).subspan(count_before);
      if (!added.empty() && !stands_alone(clauses, place, follows_sure)) doubt(added);
      follows_sure = !added.empty() && added.back().is_believed();
      opens_text_ = false;
    }
    greeted_ = clauses.empty() && contains(sentence, greeting);
  }

  std::vector<Statement> take_statements() { return std::move(statements_); }

 private:
  static void doubt(std::span<Statement> statements) {
    for (Statement& statement : statements) statement.confidence = Confidence::unsure;
  }

  void read_clause() {
    if (read_correction() || read_new_home() || read_order_to_change() ||
        (user_ == Person::first && read_introduction()))
      return;
    if (const auto subject = subject_at(clause_, user_, antecedent_)) {
      read_about(*subject);
    } else if (!read_without_subject() && !read_value_first() && !read_foreign() &&
               !read_fragment()) {
      carried_subject_.reset();
      antecedent_.reset();
    }
  }

  void read_about(const Subject& subject) {
    const Possession& possession = subject.possession;
    const bool is_attribute = wording_of_noun(possession.noun).has_value();
    carried_subject_ = is_attribute ? possession.owner : as_subject(possession);
    // After "I", a "she" is somebody else; after "the user", it is the user.
    const bool third_person =
        !carried_subject_->empty() || !starts_with(clause_, "i|we|my|you|your");
    antecedent_ = third_person ? carried_subject_ : std::nullopt;
    if (antecedent_ == "" && starts_with(clause_, "it|its")) return;

    const auto predicate = predicate_at(subject.rest);
    if (possession.noun.empty()) {
      if (read_owning(possession.owner, subject.rest)) return;
      if (!read_change(possession.owner, subject.rest) && predicate)
        add(possession.owner, *predicate);
    } else if (predicate && !is_attribute && describes_possession(*predicate, possession)) {
      add(as_subject(possession), *predicate);
    } else if (Terms rest = subject.rest; auto claim = read_noun_is(possession, rest)) {
      // Without "my", the name may be that of a pet in the message before.
      if (starts_with(clause_, "name is") && possession.owner.empty())
        claim->statement.confidence = Confidence::likely;
      add(*claim, rest);
    } else if (contains(subject.rest, "(a|an) *")) {
      // After "my aunt found a toad", "his" or "her" may mean either of the two.
      antecedent_.reset();
    }
  }

  /// Reads a clause that has no subject, such as "... and loves hiking" or "Lives in Porto".
  bool read_without_subject() {
    if (!carried_subject_ && !starts_with(clause_,
                                          "likes|loves|enjoys|hates|dislikes|prefers|"
                                          "lives|works|allergic|is (allergic|a|an)")) {
      return false;
    }
    // In "he has a cast but prefers to walk", the subject was someone whom the reader does not
    // know.
    if (!carried_subject_ && contains(lead_, "and|but")) return false;
    // After a comma, "like" gives an example.
    if (starts_with(clause_, "like") && !contains(lead_, "and|but")) return false;
    const std::string subject = carried_subject_.value_or("");
    if (read_owning(subject, clause_)) return true;
    const auto predicate = predicate_at(clause_, Copula::understood);
    if (predicate) add(subject, *predicate);
    return predicate || (carried_subject_ && noun_before_verb(clause_).empty());
  }

  /// Reads a note such as "from Leeds" or "physics major". Nothing says whom it is about, so it is
  /// not sure, unless it is a name after a greeting.
  bool read_fragment() {
    if (user_ != Person::first) return false;
    const std::size_t count_before = statements_.size();
    Terms words = without_trailing_fillers(clause_);
    if (const auto predicate = predicate_at(clause_, Copula::understood)) {
      if (!starts_with(clause_, "like|work|eat|study|go|keep|[have] been|is|are|have"))
        add("", *predicate);
    } else if (words.size() <= 4 && skip_last(words, "major|student") && !words.empty()) {
      add(claim_for("", {"", attributes::studies, "study"}), words);
    } else if (words.size() <= 3 && skip_last(words, "here") && !words.empty()) {
      add(claim_for("", {.attribute = attributes::name, .shape = ValueShape::possible_name}),
          words);
      if (greeted_) return statements_.size() > count_before;
    }
    doubt(std::span(statements_).subspan(count_before));
    return statements_.size() > count_before;
  }

  /// Reads "I changed my code to 12" and "I quit my job".
  bool read_change(const std::string& owner, Terms rest) {
    const std::vector<Change> changes = changes_at(owner, rest);
    for (const Change& change : changes) add(change.claim, change.value);
    return !changes.empty();
  }

  /// Reads "Change my code to 12".
  bool read_order_to_change() {
    return user_ == Person::first && starts_with(clause_, "(change|update|correct|set) my") &&
           read_change("", clause_);
  }

  /// Reads "I have a dog called Rex". After "I have a dog", a later "his" refers to the dog.
  bool read_owning(const std::string& owner, Terms rest) {
    if (!skip(rest, "[also] (have|has|own|owns) [got] (a|an|one)")) return false;
    const Terms start = without_trailing_fillers(at_most(rest, 5));
    const Terms noun = start.first(position_of(start, "called|named|,"));
    if (noun.empty() || contains(noun, "allergy|job")) return false;
    antecedent_ = as_subject({owner, noun});
    rest = rest.subspan(noun.size());
    if (skip(rest, "[,] (called|named)")) add(name_of(*antecedent_), rest);
    return true;
  }

  /// Reads a clause that starts with its value, such as "Blue is my favourite colour".
  bool read_value_first() {
    const Pattern link = user_ == Person::first ? Pattern("(is|are) my") : Pattern("(is|are) your");
    const Terms value = clause_.first(position_of(at_most(clause_, 7), link));
    Terms noun = clause_.subspan(value.size());
    const bool plural = starts_with(noun, "are");
    if (!skip(noun, link) || contains(value, "this|that|it|here|there|he|she|they|you|these")) {
      return false;
    }
    noun = without_trailing_fillers(noun);
    if (noun.empty() || noun.size() > 4) return false;
    add(claim_for_noun(possession_in("", noun), plural), value);
    return true;
  }

  /// Reads "Call me Sam" and "Hi, this is Sam".
  bool read_introduction() {
    Terms rest = clause_;
    Claim claim = name_of("");
    claim.statement.negated = skip(rest, "do not|never");
    // People drop "my" and the apostrophe from "my name's Dex".
    const bool is_clipped =
        starts_with(without_trailing_fillers(rest), "* * ($|,)") && skip(rest, "names|myself");
    if (is_clipped) {
      claim.statement.confidence = Confidence::likely;
    } else if (!skip(rest, call_me)) {
      if (!greeted_ || !opens_text_ || !skip(rest, "(this|it|here) is|its")) return false;
      if (rest.empty() || starts_with(rest, "my") || contains(lead_, "actually")) return false;
      claim.statement.confidence =
          is_written_as_name(rest) ? Confidence::likely : Confidence::unsure;
    }
    claim.shape = ValueShape::possible_name;
    greeted_ = true;
    add(claim, rest);
    carried_subject_ = "";
    return true;
  }

  /// Reads the second half of "Sam, not Bob", "not Bob but Sam" or "not Bob, it's Sam".
  bool read_correction() {
    if (!last_claim_) return false;
    Claim claim = *last_claim_;
    Terms rest = clause_;
    const bool denies = !claim.statement.negated && skip(rest, "not");
    const bool replaces = claim.statement.negated &&
                          (skip(rest, "it is") || without_trailing_fillers(rest).size() == 1);
    // In "I don't like football, it's a bore", the last words give a reason and no new value.
    const bool explains = replaces && (claim.shape == ValueShape::list ||
                                       starts_with(rest, "a|an|my") || is_description(rest));
    if ((!denies && !replaces) || explains || predicate_at(rest, Copula::understood)) return false;
    claim.statement.negated = denies;
    if (starts_with(rest, "really|any more|anymore|now|yet|so much|sure")) return true;
    add(claim, rest);
    return true;
  }

  /// "I'm in Porto now" gives a home only just after the user has said where they no longer live.
  bool read_new_home() {
    if (statements_.empty()) return false;
    const Statement& last = statements_.back();
    Terms rest = clause_;
    if (last.attribute != attributes::home || !last.negated || !last.subject.empty() ||
        !(signals_change(clause_) || signals_change(lead_)) ||
        !skip(rest, "(i am|we are) [now] in") || rest.empty()) {
      return false;
    }
    Claim claim = claim_for("", {"", attributes::home, "live in"});
    if (rest[0].word_shape == WordShape::lower_case)
      claim.statement.confidence = Confidence::unsure;
    return add(claim, rest);
  }

  bool read_foreign() {
    const auto found = foreign_statement(clause_);
    if (!found) return false;
    add(claim_for_foreign(*found), found->value);
    return true;
  }

  void add(const std::string& subject, const Predicate& predicate) {
    Claim claim = claim_for(subject, predicate.wording);
    claim.statement.negated = predicate.negated;
    Terms rest = predicate.rest;
    const bool is_list = claim.shape == ValueShape::foods || claim.shape == ValueShape::list;
    if (is_list && !rest.empty() && rest[0].word_shape != WordShape::capital &&
        skip(rest, "no|neither")) {
      claim.statement.negated = true;
    }
    if (!add(claim, rest) || claim.statement.attribute == attributes::origin) return;
    // "I'm Sam from Leeds" and "I'm a nurse from Leeds" say two things.
    while (!rest.empty() && rest[0].begin < value_end_) rest = rest.subspan(1);
    if (skip(rest, "from")) add(claim_for(subject, {"", attributes::origin, "be from"}), rest);
  }

  bool add(Claim claim, Terms rest) {
    const std::vector<Terms> values = values_in(rest, claim.shape);
    if (values.empty()) return false;
    Statement statement = claim.statement;
    if (claim.shape == ValueShape::possible_name) {
      const auto as_name = confidence_as_name(values[0], greeted_);
      if (!as_name || !may_introduce(values[0], rest)) return false;
      statement.confidence = std::min(statement.confidence, *as_name);
    }
    if (!is_accounted_for(claim, clause_, rest, values)) statement.confidence = Confidence::unsure;
    statement.reach = reach_of(claim, lead_, clause_, values[0]);
    statement.begin = clause_.front().begin;
    statement.end = clause_.back().end;
    for (const Terms value : values) {
      statement.value = source_text(text_, value);
      statement.value_begin = value.front().begin;
      statements_.push_back(statement);
    }
    value_end_ = values.back().back().end;
    last_claim_ = std::move(claim);
    return true;
  }

  /// After a bare "I am", a lower-case word may be a name only from someone who greets or who
  /// writes "i", and only if nothing follows it.
  [[nodiscard]] bool may_introduce(Terms value, Terms rest) const {
    if (is_written_as_name(value)) return true;
    const bool casual = greeted_ || clause_[0].word_shape != WordShape::capital;
    return casual && starts_with(without_trailing_fillers(rest), "* ($|,|from)");
  }

  std::string_view text_;
  Person user_;
  std::vector<Statement> statements_;
  Terms clause_;
  Terms lead_;
  /// The subject that is used for a clause that has none of its own.
  std::optional<std::string> carried_subject_;
  /// Whom "she" or "it" stands for.
  std::optional<std::string> antecedent_;
  std::optional<Claim> last_claim_;
  std::size_t value_end_ = 0;
  bool greeted_ = false;
  bool opens_text_ = true;
};

}  // namespace

std::vector<Statement> statements_in(std::string_view text, Person user) {
  Reader reader(text, user);
  for (const std::string_view sentence : own_sentences(text)) {
    reader.read_sentence(terms_in(text, sentence));
  }
  return reader.take_statements();
}

std::vector<Statement> statements_about_user(std::string_view text) {
  std::vector<Statement> statements = statements_in(text);
  std::erase_if(statements,
                [](const Statement& one) { return !one.subject.empty() || !one.is_believed(); });
  return statements;
}

}  // namespace memory_lab
