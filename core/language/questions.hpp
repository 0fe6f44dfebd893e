#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/terms.hpp"

namespace memory_lab {

enum class Topic : std::uint8_t {
  /// One attribute of the user, or of something of theirs.
  attribute,
  /// "What do you know about me?"
  everything,
  first_message,
  last_message,
  other,
};

struct Question {
  Topic topic = Topic::other;
  /// As in `Statement`.
  std::string subject;
  std::string attribute;
  /// It can be answered with yes or no.
  bool polar = false;
  /// What a polar question puts forward: "bob" for "Is my name Bob?".
  std::string proposal;
  /// The question without polite openings such as "can you tell me".
  std::vector<Term> terms;
};

/// What a text asks, in order, up to `limit` questions. "What is my name and age?" asks two.
std::vector<Question> questions_in(std::string_view text, std::size_t limit);

}  // namespace memory_lab
