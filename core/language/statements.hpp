#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// The attributes that have wordings of their own. Any other is the folded X of "my X is Y".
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
/// "I am a night owl": anything after "a" that is not known to be a job.
inline constexpr std::string_view description = "description";
}  // namespace attributes

/// One thing that a text says about the user, or about someone or something of theirs.
struct Statement {
  /// Empty for the user; the folded "sister" for "my sister lives in Oslo".
  std::string subject;
  std::string attribute;
  /// Exactly as it was written.
  std::string value;
  /// The text denies or takes back the value: "I don't like olives any more".
  bool negated = false;
  /// Only likely to be a name, as in a bare "i'm priya".
  bool guessed = false;
  /// The folded noun that the value was given for, such as "job"; empty if a verb gave it.
  std::string noun;
  /// "is" or "are" after a noun, or else a plain form such as "work at" or "be allergic to".
  std::string_view verb;
  /// The bytes of the clause.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The byte at which the value starts.
  std::size_t value_begin = 0;
};

/// How a text refers to the user, besides "the user": an assistant's "you" is the user's "I".
enum class Person : std::uint8_t { first, second };

/// What a text states, in order. Questions and hypotheticals state nothing.
std::vector<Statement> statements_in(std::string_view text, Person user = Person::first);

/// Only those that are about the user, and not about someone or something of theirs.
std::vector<Statement> statements_about_user(std::string_view text);

}  // namespace memory_lab
