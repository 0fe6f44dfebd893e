#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The statement reader: theory of operation
//
// The reader turns text into triples of subject, attribute and value. "My sister lives in Oslo"
// becomes ("sister", "home", "Oslo"). The store uses the triples to see that one fact replaces
// another, and the mock model uses them to answer questions. The reader works by fixed patterns,
// so the same text always gives the same result. A clause that matches no pattern gives nothing.
//
// Each sentence goes through five steps:
//
// 1. terms.hpp splits it into case-folded terms. Each term keeps its byte offsets, so that a value
//    can be quoted exactly as it was written. All later steps match terms with patterns.hpp.
// 2. clauses.hpp splits the terms into clauses, and marks each as asserted, asked or supposed. Only
//    asserted clauses are read here. questions.hpp reads the asked ones.
// 3. subjects.hpp finds whom the clause is about. A clause without a subject takes the previous
//    one, and "she" or "it" refers to the last person or thing that was mentioned.
// 4. predicates.hpp looks up the next words in a table of wordings. A wording, such as "lives in",
//    gives the attribute and the shape of the value. In "my X is Y", the noun X is the attribute.
// 5. values.hpp uses that shape to find where the value ends. A list gives one statement for each
//    item.
//
// For a few languages other than English, other_languages.hpp replaces steps 3 and 4. The reader
// keeps nothing between texts: superseding.hpp decides which of two statements is still true.
//
// To teach the reader a new way to say something, add a wording to a table in predicates.cpp.

namespace memory_lab {

/// The attributes that have wordings of their own. Any other attribute is the case-folded X of "my
/// X is Y".
namespace attributes {
inline constexpr std::string_view name = "name";
inline constexpr std::string_view likes = "likes";
inline constexpr std::string_view dislikes = "dislikes";
inline constexpr std::string_view home = "home";
inline constexpr std::string_view work = "work";
inline constexpr std::string_view diet = "diet";
inline constexpr std::string_view allergy = "allergy";
inline constexpr std::string_view age = "age";
inline constexpr std::string_view origin = "origin";
inline constexpr std::string_view studies = "studies";
/// Anything after "I am a" that is not a known job, such as "night owl".
inline constexpr std::string_view description = "description";
}  // namespace attributes

/// One thing that a text says about the user, or about someone or something of theirs.
struct Statement {
  /// The subject is empty for the user, and "sister" for "my sister lives in Oslo".
  std::string subject;
  std::string attribute;
  /// The value, exactly as it was written.
  std::string value;
  /// The text denies or takes back the value: "I don't like olives any more".
  bool negated = false;
  /// The value is probably a name, but may not be, as in "i'm priya".
  bool guessed = false;
  /// The case-folded noun that introduced the value, such as "job". It is empty if a verb did.
  std::string noun;
  /// The verb is "is" or "are" after a noun, and otherwise a base form such as "work at".
  std::string_view verb;
  /// The byte offsets of the clause in the text.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The byte at which the value starts.
  std::size_t value_begin = 0;
};

/// The grammatical person in which a text refers to the user: "I" in a user's message, and "you" in
/// an assistant's. "The user" is understood in both.
enum class Person : std::uint8_t { first, second };

/// Returns what a text states, in order. Questions and hypothetical clauses state nothing.
std::vector<Statement> statements_in(std::string_view text, Person user = Person::first);

/// Only those that are about the user, and not about someone or something of theirs.
std::vector<Statement> statements_about_user(std::string_view text);

}  // namespace memory_lab
