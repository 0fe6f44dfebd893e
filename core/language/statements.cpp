#include "core/language/statements.hpp"

#include <optional>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/language/claims.hpp"
#include "core/language/clauses.hpp"
#include "core/language/names.hpp"
#include "core/language/other_languages.hpp"
#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/subjects.hpp"

namespace memory_lab {
namespace {

constexpr Pattern greeting = "hi|hello|hey|good *|actually";
constexpr Pattern call_me =
    "[you (can|may)|just|(everyone|everybody|people|they|[my] friends) [just]] (call|calls) me";

/// Reads a text clause by clause, and remembers whom the last clause was about.
class Reader {
 public:
  Reader(std::string_view text, Person user) : text_(text), user_(user) {}

  void read_sentence(Terms sentence) {
    carried_subject_.reset();
    last_claim_.reset();
    greeted_ = contains(at_most(sentence, 3), greeting);
    for (const Clause& clause : clauses_in(sentence)) {
      clause_ = clause.terms;
      if (clause.mood == Mood::asserted) read_clause();
      if (clause.mood != Mood::asserted) carried_subject_.reset();
      opens_text_ = false;
    }
  }

  std::vector<Statement> take_statements() { return std::move(statements_); }

 private:
  void read_clause() {
    if (read_correction() || (user_ == Person::first && read_introduction())) return;
    if (const auto subject = subject_at(clause_, user_, antecedent_)) {
      read_about(*subject);
    } else if (!read_without_subject() && !read_value_first() && !read_foreign()) {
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
      if (!read_owning(possession.owner, subject.rest) && predicate) {
        add(possession.owner, *predicate);
      }
    } else if (predicate && !is_attribute && describes_possession(*predicate, possession)) {
      add(as_subject(possession), *predicate);
    } else if (Terms rest = subject.rest; const auto claim = read_noun_is(possession, rest)) {
      add(*claim, rest);
    }
  }

  /// Reads a clause that has no subject, such as "... and loves hiking" or "Lives in Porto".
  bool read_without_subject() {
    if (!carried_subject_ && !starts_with(clause_,
                                          "likes|loves|enjoys|hates|dislikes|prefers|"
                                          "lives|works|allergic|is (allergic|a|an)")) {
      return false;
    }
    const std::string subject = carried_subject_.value_or("");
    if (read_owning(subject, clause_)) return true;
    const auto predicate = predicate_at(clause_, Copula::understood);
    if (predicate) add(subject, *predicate);
    return predicate || (carried_subject_ && noun_before_verb(clause_).empty());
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
    if (!skip(rest, call_me)) {
      if (!greeted_ || !skip(rest, "(this|it) is") || starts_with(rest, "my")) return false;
      if (rest.empty() || !is_written_as_name(rest) || !opens_text_) return false;
      claim.shape = ValueShape::possible_name;
    }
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
    if ((!denies && !replaces) || predicate_at(rest, Copula::understood)) return false;
    claim.statement.negated = denies;
    add(claim, rest);
    return true;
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
    if (claim.shape == ValueShape::foods && skip(rest, "no")) claim.statement.negated = true;
    if (!add(claim, rest) || claim.statement.attribute == attributes::origin) return;
    // "I'm Sam from Leeds" and "I'm a nurse from Leeds" say two things.
    while (!rest.empty() && rest[0].begin < value_end_) rest = rest.subspan(1);
    if (skip(rest, "from")) add(claim_for(subject, {"", attributes::origin, "be from"}), rest);
  }

  bool add(Claim claim, Terms rest) {
    const std::size_t count_before = statements_.size();
    Statement& statement = claim.statement;
    statement.begin = clause_.front().begin;
    statement.end = clause_.back().end;
    for (const Terms value : values_in(rest, claim.shape)) {
      if (claim.shape == ValueShape::possible_name && !accept_as_name(value, rest, statement))
        continue;
      statement.value = source_text(text_, value);
      statement.value_begin = value.front().begin;
      value_end_ = value.back().end;
      statements_.push_back(statement);
    }
    if (statements_.size() == count_before) return false;
    last_claim_ = std::move(claim);
    return true;
  }

  /// After a bare "I am", a lower-case word may be a name only from someone who greets or who
  /// writes "i", and only if nothing follows it.
  bool accept_as_name(Terms value, Terms rest, Statement& statement) const {
    if (!could_be_name(value)) return false;
    if (is_written_as_name(value)) return true;
    statement.guessed = !greeted_;
    const bool casual =
        clause_[0].folded == "i" && (greeted_ || clause_[0].word_shape != WordShape::capital);
    return casual && starts_with(without_trailing_fillers(rest), "* ($|,|from)");
  }

  std::string_view text_;
  Person user_;
  std::vector<Statement> statements_;
  Terms clause_;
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
  for (const std::string_view sentence : sentences_in(text)) {
    reader.read_sentence(terms_in(text, sentence));
  }
  return reader.take_statements();
}

std::vector<Statement> statements_about_user(std::string_view text) {
  std::vector<Statement> statements = statements_in(text);
  std::erase_if(statements, [](const Statement& one) { return !one.subject.empty(); });
  return statements;
}

}  // namespace memory_lab
