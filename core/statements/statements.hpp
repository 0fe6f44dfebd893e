#pragma once

#include <cstddef>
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
  /// The bytes of the clause.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The byte at which the value starts.
  std::size_t value_begin = 0;
};

/// What a text states, in order. Questions and hypotheticals state nothing.
std::vector<Statement> statements_in(std::string_view text);

/// Whether `older` no longer holds once `newer` has been said.
bool supersedes(const Statement& newer, const Statement& older);

}  // namespace memory_lab
