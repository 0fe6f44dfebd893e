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
// so the same text always gives the same result.
//
// No set of patterns covers what people write, so the reader is built to fail safely. A statement
// starts as unsure, and becomes sure only when every word of its clause is accounted for. A sure
// statement may be asserted and may replace an older value. An unsure one only shows what a
// sentence is about: the sentence is kept and quoted in the user's own words. A gap in the patterns
// therefore costs a fluent answer, and not a true one.
//
// A text goes through these steps:
//
// 1. voice.hpp leaves out what is quoted or pasted.
// 2. terms.hpp splits each sentence into case-folded terms. Each term keeps its byte offsets, so
//    that a value can be quoted exactly. All later steps match terms with patterns.hpp.
// 3. clauses.hpp splits the terms into clauses, and marks each as asserted, asked or supposed. Only
//    asserted clauses are read here. questions.hpp reads the asked ones.
// 4. subjects.hpp finds whom the clause is about. A clause without a subject takes the previous
//    one, and "she" or "it" refers to the last person or thing that was mentioned.
// 5. predicates.hpp looks up the next words in a table of wordings. A wording, such as "lives in",
//    gives the attribute and the shape of the value. In "my X is Y", the noun X is the attribute.
// 6. values.hpp uses that shape to find where the value ends. A list gives one statement for each
//    item.
// 7. confidence.hpp looks at everything that is left, in the clause and around it.
//
// For a few languages other than English, other_languages.hpp replaces steps 4 and 5.
//
// The reader keeps nothing between texts. What one message does to another is decided in two
// places. Before reading, revision.hpp edits the earlier messages as a correction or a request to
// forget tells it to. After reading, superseding.hpp decides which of two statements is still true.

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

enum class Confidence : std::uint8_t {
  /// Some words were not accounted for. The statement is never asserted and replaces nothing.
  unsure,
  /// The value is probably a name, as in "hi im priya". It counts only until a name is stated.
  likely,
  sure,
};

/// Which older values a statement is about.
enum class Reach : std::uint8_t {
  /// "I also study Latin" and "I don't live in Rome" leave other values as they are.
  own_value,
  /// "I live in Porto" and "I quit my job" end whatever value there was.
  whole_slot,
};

/// One thing that a text says about the user, or about someone or something of theirs.
struct Statement {
  /// The subject is empty for the user, and "sister" for "my sister lives in Oslo".
  std::string subject;
  std::string attribute;
  /// The value, exactly as it was written.
  std::string value;
  /// The text denies or takes back the value: "I don't like olives any more".
  bool negated = false;
  Confidence confidence = Confidence::unsure;
  Reach reach = Reach::own_value;
  /// The case-folded noun that introduced the value, such as "job". It is empty if a verb did.
  std::string noun;
  /// The verb is "is" or "are" after a noun, and otherwise a base form such as "work at".
  std::string_view verb;
  /// The byte offsets of the clause in the text.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The byte at which the value starts.
  std::size_t value_begin = 0;

  [[nodiscard]] bool is_believed() const { return confidence != Confidence::unsure; }
};

/// The grammatical person in which a text refers to the user: "I" in a user's message, and "you" in
/// an assistant's. "The user" is understood in both.
enum class Person : std::uint8_t { first, second };

/// Returns what a text states, in order. Questions and hypothetical clauses state nothing.
std::vector<Statement> statements_in(std::string_view text, Person user = Person::first);

/// Only those that are believed, and are about the user and not someone or something of theirs.
std::vector<Statement> statements_about_user(std::string_view text);

}  // namespace memory_lab
